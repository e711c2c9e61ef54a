package dev.yendor.intcode.server;

import static dev.yendor.http.Roles.USER;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Call;
import dev.yendor.http.Unaudited;
import dev.yendor.intcode.scaffold.Outcome;
import dev.yendor.intcode.scaffold.Report;
import dev.yendor.intcode.scaffold.RobotProgram;
import dev.yendor.intcode.scaffold.Routines;
import dev.yendor.intcode.scaffold.Scaffold;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Singleton;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** The scaffold solver. */
@Path("/v1/intcode/scaffolds")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Intcode")
@Unaudited
public class ScaffoldsResource {
    /** The search's tables, the lists of cells, and the stage. */
    private static final int BYTES_A_CELL = 64;

    private final IntcodeRunner runner;
    private final IntcodeLimits limits;
    private final Call call;

    record ScaffoldRequest(
            @Schema(description = "A camera-and-robot program") @Nullable
            String program,

            @Schema(description = "What the camera shows, instead of a program") @Nullable
            String view,

            @Schema(description = "A main routine to try, instead of solving") @Nullable
            String main,

            @Schema(description = "Its functions, by name. One that is left out is L") @Nullable
            Map<String, String> functions,

            @Schema(description = "Whether to return the program's video feed as frames") @Nullable
            Boolean video) {}

    /** Writes an outcome as users know it, since the engine has no JSON annotations. */
    @Singleton
    static final class OutcomeNames implements ObjectMapperCustomizer {
        @Override
        public void customize(ObjectMapper mapper) {
            mapper.registerModule(new SimpleModule().addSerializer(Outcome.class, ToStringSerializer.instance));
        }
    }

    ScaffoldsResource(IntcodeRunner runner, IntcodeLimits limits, Call call) {
        this.runner = runner;
        this.limits = limits;
        this.call = call;
    }

    @POST
    @RolesAllowed(USER)
    @Operation(
            summary = "Solve a scaffold",
            description =
                    "Finds the alignment and the robot's routines, proves them by simulation, and asks the program for"
                            + " the dust. The outcome is `solved`, `unsolvable` or `limit`; for routines of your own it is"
                            + " `solved`, `fell` or `incomplete`. A render job takes `stage` as a shot.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            example = "{\"view\": \"..#....\\n>######\\n..#...#\\n..#####\\n\"}"))
    public Report solve(ScaffoldRequest request) {
        var task = new Report.Task(
                routines(request), Boolean.TRUE.equals(request.video), limits.scaffoldSteps(), call.abandoned());
        String program = request.program;
        String view = request.view;
        if (program != null && view == null) {
            return runner.perform(IntcodeRunner.Kind.SCAFFOLD, call, context -> {
                var robot = new RobotProgram(context.program(program), context.host(), limits.budget(null));
                Scaffold scaffold = BadInputException.under("program", robot::look);
                context.keep((long) BYTES_A_CELL * scaffold.area());
                return Report.on(scaffold, robot, task);
            });
        }
        if (view == null || program != null) {
            throw new BadInputException(Fault.of("program-or-view", "Give a program or a view, but not both."));
        }
        if (task.video()) {
            throw new BadInputException(Fault.in("video", "no-program", "The feed comes from a program, not a view."));
        }
        return runner.perform(IntcodeRunner.Kind.SCAFFOLD, call, context -> {
            Scaffold scaffold = BadInputException.under("view", () -> Scaffold.parse(view));
            context.keep((long) BYTES_A_CELL * scaffold.area());
            return Report.on(scaffold, task);
        });
    }

    private static @Nullable Routines routines(ScaffoldRequest request) {
        if (request.main == null && request.functions == null) {
            return null;
        }
        Map<String, String> functions = requireNonNullElse(request.functions, Map.of());
        if (!Routines.NAMES.containsAll(functions.keySet())) {
            throw new BadInputException(Fault.in("functions", "unknown-field", "The functions are A, B and C."));
        }
        String main = requireNonNullElse(request.main, "");
        List<String> lines = Routines.NAMES.stream()
                .map(name -> functions.getOrDefault(name, main.contains(name) ? "" : "L"))
                .toList();
        return new Routines(main, lines);
    }
}
