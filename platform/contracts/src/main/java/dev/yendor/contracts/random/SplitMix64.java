package dev.yendor.contracts.random;

import java.util.Collections;
import java.util.List;

/**
 * The SplitMix64 generator of Steele, Lea and Flood. Every seeded game, scene and camera depends on these exact
 * sequences, so no method here may ever change what it returns.
 */
public final class SplitMix64 {
    private static final long GAMMA = 0x9e3779b97f4a7c15L;

    private long state;

    public SplitMix64(long seed) {
        state = seed;
    }

    /** The generator for item {@code index} of a seeded series, reached without making the items before it. */
    public static SplitMix64 forItem(long seed, long index) {
        return new SplitMix64(mix(mix(seed) + GAMMA * (index + 1)));
    }

    public long nextLong() {
        state += GAMMA;
        return mix(state);
    }

    /** Uniform from 0 up to but not including {@code bound}; the bias is below 2⁻³². */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("the bound must be positive, not " + bound);
        }
        return (int) Long.remainderUnsigned(nextLong(), bound);
    }

    /** Uniform from {@code low} to {@code high}, both included. */
    public int between(int low, int high) {
        return low + nextInt(high - low + 1);
    }

    /** Uniform from 0 up to but not including 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(nextInt(choices.size()));
    }

    public void shuffle(List<?> items) {
        for (int i = items.size() - 1; i > 0; i--) {
            Collections.swap(items, i, nextInt(i + 1));
        }
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
