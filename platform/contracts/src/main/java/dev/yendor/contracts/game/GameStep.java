package dev.yendor.contracts.game;

import org.jspecify.annotations.Nullable;

/** A command as a game's record shows it: in its canonical spelling, with the reason if it did not apply. */
public record GameStep(
        String command, boolean applied, @Nullable String reason) {
    public static GameStep of(Object command, Turn<?> turn) {
        return new GameStep(command.toString(), turn.applied(), turn.refusal());
    }
}
