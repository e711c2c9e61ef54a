package dev.yendor.gateway.mcp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.catalog.GameDescription;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.service.Service;
import dev.yendor.gateway.catalog.JoinedCatalog;
import dev.yendor.gateway.mcp.ShownGame.Stored;
import dev.yendor.gateway.proxy.ServiceCalls;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The tools that play stored games, of whatever kind the services describe. */
@Singleton
final class GameTools {
    private static final Pattern GAME_URL =
            Pattern.compile("(/v1/[a-z]+/games)/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
    private static final String FRAME = "/frame?width=320&height=240&turn=";
    private static final int LONGEST_HINT = 200;

    private final JoinedCatalog catalog;

    private record Listed(String game, String rules, List<GameDescription.GameOption> options) {}

    private record Listing(List<Listed> games) {}

    private record OwnEntry(int size, String games) {}

    private record Dealt(String url) {}

    private record Solution(String outcome, @Nullable List<String> commands) {}

    /** {@code length} counts the whole win, of which {@code commands} may be only the start. */
    private record Hint(String outcome, List<String> commands, int length) {}

    GameTools(JoinedCatalog catalog) {
        this.catalog = catalog;
    }

    CompletableFuture<ToolResult> list(JsonNode arguments) {
        CompletableFuture<List<GameDescription>> wanted = arguments.has("game")
                ? catalog.named(arguments.path("game").asText()).thenApply(List::of)
                : catalog.all();
        return wanted.thenApply(kinds -> new ToolResult(
                kinds.stream().map(GameTools::inWords).collect(Collectors.joining("\n\n")),
                new Listing(kinds.stream()
                        .map(kind -> new Listed(kind.game(), kind.rules(), kind.options()))
                        .toList()),
                null));
    }

    CompletableFuture<ToolResult> start(ServiceCalls calls, JsonNode arguments) {
        return catalog.named(arguments.path("game").asText())
                .thenCompose(kind -> calls.post(
                                kind.path(),
                                BadInputException.under("options", () -> kind.newGame(arguments.path("options"))),
                                Stored.class)
                        .thenCompose(game -> show(calls, kind.path() + "/" + game.id(), game, null, true)));
    }

    CompletableFuture<ToolResult> contestGame(ServiceCalls calls, JsonNode arguments) {
        int index = arguments.path("index").asInt();
        return calls.get(Service.CONTEST.path() + "/entry", OwnEntry.class)
                .thenCompose(entry -> calls.put(entry.games + "/" + index, Dealt.class)
                        .thenCompose(dealt -> calls.get(dealt.url, Stored.class)
                                .thenCompose(game ->
                                        show(calls, dealt.url, game, new ShownGame.Place(index, entry.size), true))));
    }

    CompletableFuture<ToolResult> look(ServiceCalls calls, JsonNode arguments) {
        String url = gameUrl(arguments);
        return calls.get(url, Stored.class).thenCompose(game -> show(calls, url, game, null, false));
    }

    CompletableFuture<ToolResult> play(ServiceCalls calls, JsonNode arguments) {
        String url = gameUrl(arguments);
        ObjectNode request = arguments.<ObjectNode>deepCopy().without("url");
        return calls.post(url + "/commands", request, Stored.class)
                .thenCompose(game -> show(calls, url, game, null, false));
    }

    CompletableFuture<ToolResult> hint(ServiceCalls calls, JsonNode arguments) {
        return calls.get(gameUrl(arguments) + "/hint", Solution.class).thenApply(solution -> {
            List<String> all = requireNonNullElse(solution.commands, List.of());
            var hint = new Hint(solution.outcome, all.subList(0, Math.min(all.size(), LONGEST_HINT)), all.size());
            String text = switch (hint.outcome) {
                case "solved" ->
                    "A win in " + all.size() + " commands" + (all.size() > LONGEST_HINT ? " begins: " : ": ")
                            + String.join(" ", hint.commands);
                case "unwinnable" -> "No commands win from here.";
                default -> "No win was found, though there may be one.";
            };
            return new ToolResult(text, hint, null);
        });
    }

    /** By now the commands have been played, so a missing picture must not look like a refusal of them. */
    private CompletableFuture<ToolResult> show(
            ServiceCalls calls, String url, Stored game, ShownGame.@Nullable Place place, boolean withRules) {
        return catalog.named(game.mode())
                .thenCompose(kind -> {
                    var shown = ShownGame.of(url, game, place, withRules ? kind.rules() : null);
                    return kind.firstPerson()
                            ? calls.bytes(url + FRAME + game.turn())
                                    .thenApply(png -> new ToolResult(shown.text(), shown, png))
                            : CompletableFuture.completedFuture(new ToolResult(shown.text(), shown, null));
                })
                .exceptionally(failure -> {
                    var shown = ShownGame.of(url, game, place, null);
                    return new ToolResult(
                            shown.text() + "\nIts picture or rules could not be fetched just now; use look.",
                            shown,
                            null);
                });
    }

    private static String gameUrl(JsonNode arguments) {
        Matcher url = GAME_URL.matcher(arguments.path("url").asText().strip());
        if (!url.matches()
                || Service.withGames().stream()
                        .noneMatch(service -> service.gamesPath().equals(url.group(1)))) {
            throw new BadInputException(Fault.in(
                    "url",
                    "not-a-game",
                    "Give the url of a stored game, exactly as start_game or contest_game gave it."));
        }
        return url.group();
    }

    private static String inWords(GameDescription kind) {
        return "## " + kind.game() + "\n" + kind.rules().strip() + "\nOptions:"
                + kind.options().stream()
                        .map(option -> "\n- " + option.name() + " (" + option.type() + "): " + option.description())
                        .collect(Collectors.joining());
    }
}
