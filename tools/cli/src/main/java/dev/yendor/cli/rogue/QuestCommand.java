package dev.yendor.cli.rogue;

import dev.yendor.cli.player.Player;
import dev.yendor.contracts.game.Seeds;
import dev.yendor.rogue.quest.Quest;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code yendor quest}. */
@Command(
        name = "quest",
        description = "Fetch the amulet from the bottom of a dungeon, and climb out.",
        footer = {
            "%nh, j, k and l or the arrows move; y, u, b and n move diagonally; > and < take stairs.",
            "Exits 0 on a win, and 1 if input ends first. Keys may be piped in."
        })
public final class QuestCommand implements Callable<Integer> {
    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same game, here and on a server.")
    @Nullable
    Long seed;

    @Option(names = "--levels", paramLabel = "N", description = "From 1 to 10 (default: ${DEFAULT-VALUE}).")
    int levels = Quest.DEFAULT_LEVELS;

    @Override
    public Integer call() throws IOException {
        long dealt = Seeds.orFresh(seed);
        Quest quest = Quest.generate(dealt, levels);
        try (Player player = Player.connect()) {
            return new KeyGame<>(
                            quest,
                            dealt,
                            now -> goal(quest.describe(now)),
                            "h j k l y u b n, arrows: move  > <: stairs")
                    .play(player);
        }
    }

    private static String goal(Quest.QuestState seen) {
        String level = "Level " + seen.level() + " of " + seen.levels() + ". ";
        if (seen.hasAmulet()) {
            return level + "You have the amulet: climb out (<).";
        }
        return level + (seen.level() < seen.levels() ? "Find the stairs down (>)." : "Find the amulet (\").");
    }
}
