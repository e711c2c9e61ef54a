package dev.yendor.render.task;

import dev.yendor.contracts.random.SplitMix64;
import java.util.Locale;

/** A way to play that needs no training. Its choices follow from the episode and a seed alone. */
public enum Policy {
    ORACLE,
    /** The oracle, but for one command in five, which is random. */
    NOISY,
    RANDOM,
    /** See {@link Explorer}. */
    EXPLORE;

    private static final int NOISE = 5;

    /** Plays one episode, and belongs to one thread. */
    public interface Player {
        Command choose(Episode episode);
    }

    /** @param oracle lends its room to work in */
    public Player player(Oracle oracle, long seed) {
        if (this == EXPLORE) {
            return new Explorer(randomAt(seed, 0));
        }
        return episode -> {
            SplitMix64 random = randomAt(seed, episode.turn());
            boolean strays = this == RANDOM || this == NOISY && random.nextInt(NOISE) == 0;
            return strays ? random.pick(Command.ALL) : oracle.choose(episode);
        };
    }

    /** Whether it heads for the win, and so needs there to be one. */
    public boolean seeksWin() {
        return this == ORACLE || this == NOISY;
    }

    /** Apart from the series that levels are drawn from, whose items count up from 0. */
    private static SplitMix64 randomAt(long seed, int turn) {
        return SplitMix64.forItem(seed, -2L - turn);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
