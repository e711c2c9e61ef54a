package dev.yendor.rogue.walker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.game.Encoding;
import dev.yendor.contracts.game.GameOption;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.game.OptionValues;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.contracts.hash.Hashes;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.rogue.grid.Move;
import java.util.List;
import java.util.Optional;

/**
 * Describes {@link Walker}.
 *
 * @param mapLimit the most lines of a map, and the most characters in each
 */
public record WalkerType(int mapLimit) implements GameType {
    private static final GameOption MAP =
            GameOption.text("map", "Required: lines of text, with # for blocks and one p.");
    private static final int EPISODE_TURNS = 1000;

    @Override
    public String name() {
        return Walker.NAME;
    }

    @Override
    public String rules() {
        return Walker.RULES;
    }

    @Override
    public List<GameOption> options() {
        return List.of(MAP);
    }

    @Override
    public boolean isSeeded() {
        return false;
    }

    @Override
    public Walker deal(long seed, OptionValues options, int version, Supervisor supervisor) {
        return read(options);
    }

    @Override
    public Walker restore(String setup) {
        return Walker.fromSetup(setup);
    }

    @Override
    public Optional<Encoding> encoding(OptionValues options) {
        Walker walker = read(options);
        Walker.WalkerState map = walker.describe(walker.start());
        String variant =
                "on the map " + Hashes.sha256Hex(walker.setup().getBytes(UTF_8)).substring(0, 8);
        return Optional.of(Encoding.ofView(variant, Move.STRAIGHT, "p#", map.width(), map.height(), EPISODE_TURNS));
    }

    private Walker read(OptionValues options) {
        return BadInputException.under(MAP.name(), () -> Walker.parse(options.text(MAP), mapLimit));
    }
}
