package dev.yendor.gateway.mcp;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.gateway.proxy.ServiceCalls;
import dev.yendor.http.Problem;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.Json;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;

/** The tools' definitions, which are in {@code mcp-tools.json}, and the code behind each. */
@Singleton
final class Toolbox {
    private static final Logger LOG = Logger.getLogger(Toolbox.class);
    private static final int MOST_FAULTS = 10;

    private final GameTools games;
    private final MeterRegistry meters;
    private final JsonNode description;

    Toolbox(GameTools games, MeterRegistry meters) throws IOException {
        this.games = games;
        this.meters = meters;
        try (InputStream file = requireNonNull(Toolbox.class.getResourceAsStream("/mcp-tools.json"))) {
            this.description = Json.read(file.readAllBytes(), JsonNode.class);
        }
    }

    String instructions() {
        return description.path("instructions").asText();
    }

    List<JsonNode> definitions() {
        return description.path("tools").valueStream().toList();
    }

    /** The params of a {@code tools/call}, with its {@link Arguments} fitted to the tool's schema. */
    JsonNode fitted(ObjectNode params) {
        JsonNode given = params.hasNonNull("arguments") ? params.path("arguments") : params.objectNode();
        return definitions().stream()
                .filter(tool -> tool.path("name").equals(params.path("name")))
                .findFirst()
                .<JsonNode>map(tool -> params.set("arguments", Arguments.fit(given, tool.path("inputSchema"))))
                .orElse(params);
    }

    /** Never fails: a refusal is a result that says why. The arguments already fit the tool's schema. */
    CompletableFuture<ToolResult> call(String tool, ServiceCalls calls, JsonNode arguments) {
        return CompletableFuture.completedFuture(tool)
                .thenCompose(name -> switch (name) {
                    case "list_games" -> games.list(arguments);
                    case "start_game" -> games.start(calls, arguments);
                    case "contest_game" -> games.contestGame(calls, arguments);
                    case "look" -> games.look(calls, arguments);
                    case "play" -> games.play(calls, arguments);
                    case "hint" -> games.hint(calls, arguments);
                    case "check_scene" -> SceneTools.check(calls, arguments);
                    case "render_scene" -> SceneTools.render(calls, arguments);
                    case "run_intcode" -> IntcodeTool.run(calls, arguments);
                    default -> throw new IllegalStateException("no code is behind the tool " + name);
                })
                .exceptionally(failure -> ToolResult.refusal(reason(requireNonNullElse(failure.getCause(), failure))))
                .thenApply(result -> {
                    meters.counter(
                                    "yendor.mcp.calls",
                                    "tool",
                                    tool,
                                    "outcome",
                                    result.data() == null ? "refused" : "done")
                            .increment();
                    return result;
                });
    }

    private static String reason(Throwable failure) {
        if (failure instanceof ProblemException refusal) {
            Problem problem = refusal.problem();
            return problem.errors() == null ? problem.code() + ": " + problem.detail() : inWords(problem.errors());
        }
        if (failure instanceof BadInputException refusal) {
            return inWords(refusal.faults());
        }
        LOG.error("A tool failed", failure);
        return "internal-error: The tool failed. The gateway's log says why.";
    }

    private static String inWords(List<Fault> faults) {
        return faults.stream()
                .limit(MOST_FAULTS)
                .map(fault -> fault.code() + ": " + fault.describe())
                .collect(Collectors.joining("\n"));
    }
}
