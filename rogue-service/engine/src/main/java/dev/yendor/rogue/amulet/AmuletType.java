package dev.yendor.rogue.amulet;

import dev.yendor.contracts.game.Encoding;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.game.OptionValues;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.rogue.grid.Move;
import java.util.Optional;

/** Describes {@link Amulet}. */
public final class AmuletType implements GameType {
    private static final int EPISODE_TURNS = 100;

    @Override
    public String name() {
        return Amulet.NAME;
    }

    @Override
    public String rules() {
        return Amulet.RULES;
    }

    @Override
    public Amulet deal(long seed, OptionValues options, int version, Supervisor supervisor) {
        return Amulet.generate(seed);
    }

    @Override
    public Amulet restore(String setup) {
        return Amulet.fromSetup(setup);
    }

    @Override
    public Optional<Encoding> encoding(OptionValues options) {
        return Optional.of(Encoding.ofView("", Move.STRAIGHT, "@\"", Amulet.WIDTH, Amulet.HEIGHT, EPISODE_TURNS));
    }
}
