package dev.yendor.contracts.game;

import org.jspecify.annotations.Nullable;

/**
 * What a command led to.
 *
 * @param refusal why the command did not apply; the state is then unchanged
 */
public record Turn<S>(S state, @Nullable String refusal) {
    public static <S> Turn<S> to(S state) {
        return new Turn<>(state, null);
    }

    public boolean applied() {
        return refusal == null;
    }
}
