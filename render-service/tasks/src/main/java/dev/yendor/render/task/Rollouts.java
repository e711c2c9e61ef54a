package dev.yendor.render.task;

import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.cub.Level;
import dev.yendor.render.frame.Footage;
import java.util.Map;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/**
 * Runs of a policy through levels, as frames. When an episode ends, its run goes on with a new one. The episode
 * that a run's end cuts off is truncated.
 *
 * <p>A frame is found by playing up to it without drawing. The episodes that have been played are remembered by where
 * they start, so a process plays through a run once, and then at most one episode more for each place that is sought.
 * Threads may share this.
 */
public final class Rollouts {
    /** The action of the frame that shows how an episode ended. */
    public static final int NO_ACTION = -1;

    /** Seeds stay below 2⁵³, which JSON holds exactly. */
    private static final int SEED_SHIFT = 11;

    /** A run that is no longer than this costs less to play again than to remember. */
    private static final int SHORT_RUN = 1000;

    private final Levels levels;
    private final boolean hasFinals;
    private final long seed;
    private final int steps;
    private final Policy policy;

    /** For a frame that starts an episode, how many its run had before. At most one is kept in each short run of frames. */
    private final ConcurrentNavigableMap<Integer, Integer> starts = new ConcurrentSkipListMap<>();

    /** @param hasFinals whether each episode ends with a frame of what its last action led to */
    public Rollouts(Levels levels, long seed, int steps, Policy policy, boolean hasFinals) {
        this.hasFinals = hasFinals;
        this.levels = levels;
        this.seed = seed;
        this.steps = steps;
        this.policy = policy;
    }

    /** The most memory that this holds for so many frames. */
    public static long bytesFor(long frames) {
        return 1024 + 100 * frames / SHORT_RUN;
    }

    /** The memory that playing on a level of somebody's own takes: two worlds, and a player's tables of its cells. */
    public static long bytesOn(Level level) {
        return 48L * level.grid().cells();
    }

    /** Frame {@code n} is step {@code n % steps} of run {@code n / steps}. */
    public Footage footage() {
        return new Reader();
    }

    /** The seed of a run's nth level. */
    public long seedOf(int run, int nth) {
        return SplitMix64.forItem(SplitMix64.forItem(seed, run).nextLong(), nth).nextLong() >>> SEED_SHIFT;
    }

    private void remember(int frame, int nth) {
        Integer before = starts.floorKey(frame);
        if (frame - Math.max(frame / steps * steps, before == null ? 0 : before) >= SHORT_RUN) {
            starts.put(frame, nth);
        }
    }

    /** A frame's reward is that of the step after it, so one episode is shown while its twin plays a step ahead. */
    private final class Reader implements Footage {
        private final Oracle oracle = new Oracle();
        private @Nullable Episode ahead;
        private @Nullable Episode shown;
        private Policy.Player player = oracle::choose;
        private Command taken = Command.WAIT;
        private long levelSeed;
        private int nth;

        /** Whether every frame of the present episode has been passed. */
        private boolean isSpent;

        /** The frame that {@link #ahead} stands at, which is of the next run if this one is over. */
        private int next = -1;

        @Override
        public Frame at(int frame) {
            int run = frame / steps;
            if (frame != next || frame % steps == 0) {
                seek(run, frame);
            }
            Episode playing = playing(run);
            if (shown == null) {
                shown = playing.course().restore(playing.save());
            } else {
                shown.step(taken);
            }
            return new Frame(shown.scene(), shown.camera(), shown.action(), advance(run, playing));
        }

        private void seek(int run, int frame) {
            Map.Entry<Integer, Integer> known =
                    starts.subMap(run * steps, true, frame, true).lastEntry();
            next = known == null ? run * steps : known.getKey();
            begin(run, known == null ? 0 : known.getValue());
            while (next < frame) {
                advance(run, playing(run));
            }
        }

        /** The present episode, or a new one if that is spent. */
        private Episode playing(int run) {
            if (isSpent) {
                remember(next, nth + 1);
                begin(run, nth + 1);
            }
            return requireNonNull(ahead);
        }

        private void begin(int run, int episode) {
            nth = episode;
            levelSeed = seedOf(run, nth);
            ahead = levels.start(levels.course(levelSeed), levelSeed);
            player = policy.player(oracle, levelSeed);
            shown = null;
            isSpent = false;
        }

        /** Passes one frame. A final frame repeats how its episode ended, so that no loader joins it to the next. */
        private Step advance(int run, Episode episode) {
            int turn = episode.turn();
            int actionsLeft = steps - next++ % steps - (hasFinals ? 1 : 0);
            boolean isFinal = episode.isOver() || actionsLeft == 0;
            double reward = 0;
            if (!isFinal) {
                taken = player.choose(episode);
                reward = episode.step(taken);
            }
            isSpent = hasFinals ? isFinal : episode.isOver();
            boolean terminated = episode.isWon() || episode.isLost();
            boolean truncated = !terminated && (episode.isOutOfTurns() || actionsLeft <= 1);
            return new Step(run, levelSeed, turn, isFinal ? NO_ACTION : taken.ordinal(), reward, terminated, truncated);
        }
    }
}
