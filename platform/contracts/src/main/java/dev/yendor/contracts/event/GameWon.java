package dev.yendor.contracts.event;

import dev.yendor.contracts.stage.Stage;
import org.jspecify.annotations.Nullable;

/**
 * The data of a {@code yendor.game.won} event.
 *
 * @param game which game it was, such as {@code amulet}
 * @param turns the winning turn
 * @param optimal the shortest win, if the solver found it
 * @param stage present if the game asked for a replay; thinned to keep the record within 256 KiB
 * @param reference in place of {@code optimal}, a win that is not proved shortest
 */
public record GameWon(
        String game,
        long turns,
        @Nullable Integer optimal,
        @Nullable Stage stage,
        @Nullable Integer reference) {
    public static final String TYPE = "yendor.game.won";
}
