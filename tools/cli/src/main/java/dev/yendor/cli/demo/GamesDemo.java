package dev.yendor.cli.demo;

import dev.yendor.cli.client.Gateway;
import dev.yendor.command.FailedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays each game, wins those that can be won by their hints, and keeps each one's first and last board. */
final class GamesDemo implements DemoStep {
    private static final String ADVENTURES = "/v1/adventure/games";
    private static final String ROGUE = "/v1/rogue/games";
    private static final List<String> TAGS = List.of("demo");

    private record NewAdventure(Seed generate, boolean replay, List<String> tags) {}

    private record Seed(long seed) {}

    private record NewSeededGame(String mode, long seed, boolean replay, List<String> tags) {}

    private record NewWalker(String mode, String map, List<String> tags) {}

    /** A hint, and a request to play. */
    private record Commands(List<String> commands) {}

    private record Game(
            String id,
            String mode,
            int turn,
            String view,
            @Nullable Score score) {}

    private record Score(int turns, int optimal) {}

    @Override
    public void run(Gateway gateway, Path folder) throws IOException {
        System.out.println("Games (their boards are in " + folder.resolve("games") + ")");
        Path boards = Files.createDirectories(folder.resolve("games"));
        win(gateway, boards, ADVENTURES, new NewAdventure(new Seed(1), true, TAGS));
        win(gateway, boards, ROGUE, new NewSeededGame("amulet", 6, true, TAGS));
        win(gateway, boards, ROGUE, new NewSeededGame("quest", 1, false, TAGS));
        Game walker = gateway.post(ROGUE, new NewWalker("walker", "#####\n# p\n#####", TAGS), Game.class);
        Game walked =
                command(gateway, boards, ROGUE, walker, new Commands(List.of("up", "right", "right", "right", "left")));
        report(walked, ROGUE, "left the map and came back in " + walked.turn + " turns");
    }

    private static void win(Gateway gateway, Path boards, String games, Record request) throws IOException {
        Game game = gateway.post(games, request, Game.class);
        Game played =
                command(gateway, boards, games, game, gateway.get(games + "/" + game.id + "/hint", Commands.class));
        Score score = played.score;
        if (score == null) {
            throw new FailedException("the " + game.mode + " was not won by its own hint");
        }
        report(played, games, "won in " + score.turns + " turns; the best is " + score.optimal);
    }

    private static Game command(Gateway gateway, Path boards, String games, Game game, Commands commands)
            throws IOException {
        Game played = gateway.post(games + "/" + game.id + "/commands", commands, Game.class);
        Files.writeString(
                boards.resolve(game.mode + ".txt"),
                game.view + "\n" + String.join(" ", commands.commands) + "\n\n" + played.view);
        return played;
    }

    private static void report(Game game, String games, String outcome) {
        System.out.printf("  %-9s  %-38s  %s/%s%n", game.mode, outcome, games, game.id);
    }
}
