package dev.yendor.cli.rogue;

import dev.yendor.cli.player.Player;
import dev.yendor.contracts.game.Seeds;
import dev.yendor.rogue.amulet.Amulet;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code yendor amulet}. */
@Command(
        name = "amulet",
        description = "Walk to the amulet, with w, a, s and d or the arrow keys.",
        footer = "%nExits 0 on a win, and 1 if input ends first. Keys may be piped in.")
public final class AmuletCommand implements Callable<Integer> {
    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same game, here and on a server.")
    @Nullable
    Long seed;

    @Override
    public Integer call() throws IOException {
        long dealt = Seeds.orFresh(seed);
        try (Player player = Player.connect()) {
            return new KeyGame<>(Amulet.generate(dealt), dealt, at -> "Reach the amulet (\").", "w a s d, arrows: move")
                    .play(player);
        }
    }
}
