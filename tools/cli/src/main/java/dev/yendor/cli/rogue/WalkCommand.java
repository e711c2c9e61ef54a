package dev.yendor.cli.rogue;

import dev.yendor.cli.player.Player;
import dev.yendor.cli.player.TextFile;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.rogue.grid.Square;
import dev.yendor.rogue.walker.Walker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code yendor walk}. */
@Command(
        name = "walk",
        description = "Walk around a text map of # blocks, starting at its p.",
        footer = "%nEach line of input is left, right, up or down, or l, r, u or d. It runs until input ends.")
public final class WalkCommand implements Callable<Integer> {
    /** The largest map, with four bytes to every square and line end. */
    private static final int MOST_BYTES = 4 * (Walker.DEFAULT_LIMIT + 2) * Walker.DEFAULT_LIMIT;

    @Parameters(paramLabel = "MAP", description = "The map's file.")
    Path map;

    @Override
    public Integer call() throws IOException {
        String text = TextFile.read(map, MOST_BYTES);
        Walker walker = BadInputException.under(map.toString(), () -> Walker.parse(text, Walker.DEFAULT_LIMIT));
        try (Player player = Player.connect()) {
            walk(walker, player);
        }
        return 0;
    }

    static void walk(Walker walker, Player player) throws IOException {
        Square at = walker.start();
        while (true) {
            player.show(walker.view(at) + "\nHow do you want to move?\n");
            String line = player.line();
            if (line == null) {
                return;
            }
            at = after(walker, at, line);
        }
    }

    private static Square after(Walker walker, Square at, String line) {
        try {
            return walker.play(at, walker.parse(line)).state();
        } catch (BadInputException unknownCommand) {
            return at;
        }
    }
}
