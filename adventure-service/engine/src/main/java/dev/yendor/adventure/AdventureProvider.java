package dev.yendor.adventure;

import dev.yendor.adventure.solver.Solver;
import dev.yendor.contracts.game.GameProvider;
import dev.yendor.contracts.game.GameType;
import java.util.List;

/** The adventure, which is this engine's only game. */
public final class AdventureProvider implements GameProvider {
    @Override
    public List<GameType> games() {
        return List.of(new AdventureType(Solver.DEFAULT_LIMIT));
    }
}
