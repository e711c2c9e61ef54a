package dev.yendor.intcode.server;

import static dev.yendor.http.Roles.USER;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.http.Call;
import dev.yendor.http.Unaudited;
import dev.yendor.intcode.program.Program;
import dev.yendor.intcode.vm.Budget;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Run;
import dev.yendor.intcode.vm.Stops;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Runs that leave nothing behind. */
@Path("/v1/intcode/runs")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Intcode")
@Unaudited
public class RunsResource {
    private final IntcodeRunner runner;
    private final IntcodeLimits limits;
    private final Call call;

    record IntcodeBatch(
            String program,
            List<BatchRun> runs,

            @Schema(description = "For all the runs together") @Nullable
            Long maxSteps,

            @Nullable OverflowRule overflow,
            @Nullable Boolean numbersAsStrings) {}

    record BatchRun(
            @Nullable Map<Long, Long> patch,

            @Schema(type = SchemaType.ARRAY, implementation = Word.class) @Nullable
            List<Long> input,

            @Nullable String inputText,

            @Schema(description = "For this run, within what the batch has left") @Nullable
            Long maxSteps,

            @Nullable List<Long> peek,
            @Nullable OverflowRule overflow,
            @Nullable Boolean numbersAsStrings)
            implements RunInputs {}

    record IntcodeResults(List<RunReply> results) {}

    RunsResource(IntcodeRunner runner, IntcodeLimits limits, Call call) {
        this.runner = runner;
        this.limits = limits;
        this.call = call;
    }

    @POST
    @RolesAllowed(USER)
    @Operation(
            summary = "Run a program",
            description = "Until it halts, wants more input, faults or reaches a limit; each of those is a 200.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            example = "{\"program\": \"3,0,102,2,0,0,4,0,99\", \"input\": [21], \"peek\": [0]}"))
    public RunReply run(RunRequest request) {
        Budget budget = limits.budget(request.maxSteps());
        Stops stops = RunInputs.stops(request.breakpoints(), request.watches());
        return runner.perform(IntcodeRunner.Kind.RUN, call, context -> {
            Machine machine = context.load(context.program(request.program()), OverflowRule.of(request.overflow()));
            Run run = context.run(machine, request, budget, stops);
            return RunReply.of(null, machine, run, context.outputs(), request.peeked(), request.quoted());
        });
    }

    @POST
    @Path("batch")
    @RolesAllowed(USER)
    @Operation(
            summary = "Run a program on many inputs",
            description = "Each run starts afresh. One budget of steps and outputs covers them all, in order.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            example =
                                    "{\"program\": \"3,0,102,2,0,0,4,0,99\", \"runs\": [{\"input\": [1]}, {\"input\": [2]}]}"))
    public IntcodeResults batch(IntcodeBatch batch) {
        limits.checkRuns(batch.runs().size());
        Budget whole = limits.budget(batch.maxSteps());
        return runner.perform(IntcodeRunner.Kind.BATCH, call, context -> {
            Program program = context.program(batch.program());
            var results = new ArrayList<RunReply>();
            Budget left = whole;
            for (BatchRun inputs : batch.runs()) {
                Machine machine = context.load(
                        program, OverflowRule.of(inputs.overflow == null ? batch.overflow : inputs.overflow));
                Budget rest = left;
                Run run = BadInputException.under(
                        "runs[" + results.size() + "]",
                        () -> context.run(machine, inputs, share(inputs, rest), Stops.NONE));
                left = left.minus(run);
                boolean quoted =
                        requireNonNullElse(inputs.numbersAsStrings, Boolean.TRUE.equals(batch.numbersAsStrings));
                results.add(RunReply.of(null, machine, run, context.outputs(), inputs.peeked(), quoted));
            }
            return new IntcodeResults(results);
        });
    }

    private Budget share(BatchRun run, Budget left) {
        return run.maxSteps == null
                ? left
                : left.withSteps(
                        Math.min(left.steps(), limits.budget(run.maxSteps).steps()));
    }
}
