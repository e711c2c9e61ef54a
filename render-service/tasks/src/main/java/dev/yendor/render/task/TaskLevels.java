package dev.yendor.render.task;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.task.mission.Design;
import dev.yendor.render.task.mission.Mission;

/** The levels of one task, at one difficulty and by one version of its generator. A seed picks one of them. */
public record TaskLevels(Task task, Design design, int difficulty, int version) implements Levels {
    /** The level as the text of a bonus scene. */
    public String cub(long seed) {
        return generate(seed).cub();
    }

    /** The level, to play fast and in place. Its turn limit does not depend on the seed, and so tells nothing of it. */
    @Override
    public Course course(long seed) {
        return Course.of(generate(seed), design.prizes(), design.turnLimits().get(difficulty - 1));
    }

    /** The level as a game that can be stored. */
    public TaskGame deal(long seed) {
        return new TaskGame(this, seed);
    }

    private Mission.Dealt generate(long seed) {
        var random = SplitMix64.forItem(seed, (long) design.series() * Task.HARDEST + difficulty);
        return design.generators().get(version - 1).deal(difficulty, random);
    }
}
