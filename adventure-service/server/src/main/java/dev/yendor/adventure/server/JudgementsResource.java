package dev.yendor.adventure.server;

import static dev.yendor.http.Roles.USER;

import dev.yendor.adventure.Judgement;
import dev.yendor.adventure.world.WorldPlan;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.games.GameLimits;
import dev.yendor.http.Call;
import dev.yendor.http.RequestJson;
import dev.yendor.http.Unaudited;
import io.quarkus.runtime.Startup;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Singleton;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** The judge. */
@Startup
@Singleton
@Path("/v1/adventure/judgements")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Adventure")
@Unaudited
public class JudgementsResource {
    private static final String CASES = "yendor.limits.cases";
    private static final String EXAMPLE =
            "{\"world\": " + Adventures.EXAMPLE_WORLD + ", \"commands\": [\"PY\", \"PZ\", \"CYZ\", \"G9\"]}";

    private final Adventures adventures;
    private final GameLimits limits;
    private final int mostCases;
    private final RequestJson json;

    private final Call call;

    @Schema(name = "JudgeCase")
    public record Case(WorldPlan world, List<String> commands) {}

    /** The cases are read one by one, so that a bad one spoils only its own result. */
    public record CaseBatch(
            @Schema(type = SchemaType.ARRAY, implementation = Object.class, description = "Each is `{world, commands}`")
            List<SentCase> cases) {}

    public record Verdict(
            @Nullable Boolean won,
            @Nullable Integer wonAtTurn,
            @Nullable CaseError error) {}

    public record CaseError(String code, String detail, List<Fault> errors) {}

    public record Verdicts(List<Verdict> results) {}

    JudgementsResource(Adventures adventures, GameLimits limits, AdventureLimits own, RequestJson json, Call call) {

        this.adventures = adventures;
        this.limits = limits;
        this.mostCases = own.cases();
        this.json = json;

        this.call = call;
    }

    @POST
    @RolesAllowed(USER)
    @Operation(
            summary = "Judge commands",
            description = "Whether they win the world, and why each impossible one did not apply.")
    @RequestBody(content = @Content(mediaType = MediaType.APPLICATION_JSON, example = EXAMPLE))
    public Judgement judge(Case request) {
        return judgement(request);
    }

    private Judgement judgement(Case request) {
        limits.checkCommands(request.commands());
        return adventures.in(request.world()).judge(request.commands());
    }

    @POST
    @Path("batch")
    @RolesAllowed(USER)
    @Operation(
            summary = "Judge many cases",
            description = "One result for each, in order: `won`, or the `error` of an invalid case.")
    @RequestBody(content = @Content(mediaType = MediaType.APPLICATION_JSON, example = "{\"cases\": [" + EXAMPLE + "]}"))
    public Verdicts judgeAll(CaseBatch batch) {
        if (batch.cases().size() > mostCases) {
            throw new BadInputException(Fault.in(
                    "cases", "too-many-cases", "A batch may have at most " + mostCases + " cases (" + CASES + ")."));
        }
        return call.compute(
                () -> new Verdicts(batch.cases().stream().map(this::verdict).toList()));
    }

    private Verdict verdict(SentCase sent) {
        try {
            if (!sent.isObject()) {
                throw new BadInputException(Fault.of("wrong-type", "A case is an object, with a world and commands."));
            }
            Judgement judgement = judgement(json.read(sent.json(), Case.class));
            return new Verdict(judgement.won(), judgement.wonAtTurn(), null);
        } catch (BadInputException refusal) {
            Fault first = refusal.faults().get(0);
            return new Verdict(null, null, new CaseError(first.code(), first.describe(), refusal.faults()));
        }
    }
}
