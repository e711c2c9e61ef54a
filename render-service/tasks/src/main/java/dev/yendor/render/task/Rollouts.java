package dev.yendor.render.task;

import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.frame.Footage;
import java.util.Map;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/**
 * Runs of a policy through a task, as frames. When an episode ends, its run goes on with a new one. The episode
 * that a run's end cuts off is truncated.
 *
 * <p>A frame is found by playing up to it without drawing. The episodes that have been played are remembered by where
 * they start, so a process plays through a run once, and then at most one episode more for each place that is sought.
 * Threads may share this.
 */
public final class Rollouts {
    /** Seeds stay below 2⁵³, which JSON holds exactly. */
    private static final int SEED_SHIFT = 11;

    /** A run that is no longer than this costs less to play again than to remember. */
    private static final int SHORT_RUN = 1000;

    private final TaskLevels levels;
    private final long seed;
    private final int steps;
    private final Policy policy;

    /** For a frame that starts an episode, how many its run had before. At most one is kept in each short run of frames. */
    private final ConcurrentNavigableMap<Integer, Integer> starts = new ConcurrentSkipListMap<>();

    public Rollouts(TaskLevels levels, long seed, int steps, Policy policy) {
        this.levels = levels;
        this.seed = seed;
        this.steps = steps;
        this.policy = policy;
    }

    /** The most memory that this holds for so many frames. */
    public static long bytesFor(long frames) {
        return 1024 + 100 * frames / SHORT_RUN;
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
        private Command taken = Command.WAIT;
        private long levelSeed;
        private int nth;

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
            double reward = advance(playing);
            boolean terminated = playing.isWon() || playing.isLost();
            boolean truncated = playing.isOutOfTurns() || (!terminated && frame % steps == steps - 1);
            var step = new Step(run, levelSeed, shown.turn(), taken.ordinal(), reward, terminated, truncated);
            return new Frame(shown.scene(), shown.camera(), shown.action(), step);
        }

        private void seek(int run, int frame) {
            Map.Entry<Integer, Integer> known =
                    starts.subMap(run * steps, true, frame, true).lastEntry();
            next = known == null ? run * steps : known.getKey();
            begin(run, known == null ? 0 : known.getValue());
            while (next < frame) {
                advance(playing(run));
            }
        }

        /** The present episode, or a new one if that is over. */
        private Episode playing(int run) {
            if (requireNonNull(ahead).isOver()) {
                remember(next, nth + 1);
                begin(run, nth + 1);
            }
            return requireNonNull(ahead);
        }

        private void begin(int run, int episode) {
            nth = episode;
            levelSeed = seedOf(run, nth);
            ahead = levels.course(levelSeed).start();
            shown = null;
        }

        private double advance(Episode episode) {
            taken = policy.choose(episode, oracle, levelSeed);
            next++;
            return episode.step(taken);
        }
    }
}
