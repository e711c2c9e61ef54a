package dev.yendor.render.task.mission;

import dev.yendor.contracts.random.SplitMix64;
import java.util.List;

/**
 * All that makes one task.
 *
 * @param series keeps its levels unrelated to other tasks' of the same seed; no two tasks share one, and it never changes
 * @param goal how it is won, in a few sentences
 * @param turnLimits by difficulty, from 1
 * @param generators by version, from 1. A change to what any seed gives adds one, and leaves the others as they are
 */
public record Design(int series, String goal, Prizes prizes, List<Integer> turnLimits, List<Generator> generators) {
    /** Makes a level. */
    public interface Generator {
        Mission.Dealt deal(int difficulty, SplitMix64 random);
    }
}
