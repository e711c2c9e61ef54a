package dev.yendor.contracts.game;

import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** Where a game that was given no seed gets one. Engines never call this; their callers do. */
public final class Seeds {
    private static final SecureRandom SOURCE = new SecureRandom();

    private Seeds() {}

    /** The given seed, or else one that cannot be guessed and is below 2⁵³, so that JavaScript holds it exactly. */
    public static long orFresh(@Nullable Long seed) {
        return seed != null ? seed : SOURCE.nextLong() >>> 11;
    }
}
