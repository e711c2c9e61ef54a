package dev.yendor.games;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.yendor.contracts.game.Game;
import java.util.OptionalInt;

/** How a stored game was lost. */
public enum Loss {
    @JsonProperty("resigned")
    RESIGNED,
    @JsonProperty("maxTurns")
    MAX_TURNS,
    @JsonProperty("defeated")
    DEFEATED;

    /** Of a lost game. Only one that is still being played can be resigned, so the position tells which it was. */
    static <S> Loss of(Game<S, ?> game, StoredGame lost) {
        if (lost.settings().isLastTurn(lost.turn()) || game.turnLimit().equals(OptionalInt.of(lost.turn()))) {
            return MAX_TURNS;
        }
        return game.lost(game.restore(lost.state())) ? DEFEATED : RESIGNED;
    }
}
