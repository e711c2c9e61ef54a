package dev.yendor.cli.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.cli.FailedException;
import dev.yendor.cli.client.Gateway;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Plays each game, wins those that can be won by their hints, and keeps each one's first and last board. */
final class GamesAct implements Act {
    private static final String ADVENTURES = "/v1/adventure/games";
    private static final String ROGUE = "/v1/rogue/games";
    private static final List<String> TAGS = List.of("demo");

    @Override
    public void play(Gateway gateway, Path folder) throws IOException {
        System.out.println("Games (their boards are in " + folder.resolve("games") + ")");
        Path boards = Files.createDirectories(folder.resolve("games"));
        win(gateway, boards, ADVENTURES, Map.of("generate", Map.of("seed", 1), "replay", true, "tags", TAGS));
        win(gateway, boards, ROGUE, Map.of("mode", "amulet", "seed", 6, "replay", true, "tags", TAGS));
        win(gateway, boards, ROGUE, Map.of("mode", "quest", "seed", 1, "tags", TAGS));

        JsonNode walker = gateway.post(ROGUE, Map.of("mode", "walker", "map", "#####\n# p\n#####", "tags", TAGS));
        JsonNode walked = command(gateway, boards, ROGUE, walker, List.of("up", "right", "right", "right", "left"));
        report(walked, ROGUE, "left the map and came back in " + walked.path("turn") + " turns");
    }

    private static void win(Gateway gateway, Path boards, String games, Map<String, ?> request) throws IOException {
        JsonNode game = gateway.post(games, request);
        JsonNode hint = gateway.get(games + "/" + game.path("id").asText() + "/hint");
        JsonNode played = command(gateway, boards, games, game, hint.path("commands"));
        if (!played.path("status").asText().equals("won")) {
            throw new FailedException("the " + game.path("mode").asText() + " was not won by its own hint");
        }
        report(
                played,
                games,
                "won in " + played.at("/score/turns") + " turns; the best is " + played.at("/score/optimal"));
    }

    private static JsonNode command(Gateway gateway, Path boards, String games, JsonNode game, Object commands)
            throws IOException {
        JsonNode played =
                gateway.post(games + "/" + game.path("id").asText() + "/commands", Map.of("commands", commands));
        String taken = String.join(" ", played.path("steps").findValuesAsText("command"));
        Files.writeString(
                boards.resolve(game.path("mode").asText() + ".txt"),
                game.path("view").asText() + "\n" + taken + "\n\n"
                        + played.path("view").asText());
        return played;
    }

    private static void report(JsonNode game, String games, String outcome) {
        System.out.printf(
                "  %-9s  %-38s  %s/%s%n",
                game.path("mode").asText(), outcome, games, game.path("id").asText());
    }
}
