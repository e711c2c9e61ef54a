package dev.yendor.cli.job;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.task.Policy;
import dev.yendor.render.task.SceneLevels;
import dev.yendor.render.task.Task;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A first-person task as the source of frames: its levels as scenes, or rollouts of it or of other scenes. */
final class TaskOptions {
    private static final int STEPS = 100;

    @Option(
            names = "--task",
            paramLabel = "TASK",
            completionCandidates = Task.Names.class,
            description = "Generate this task's levels: ${COMPLETION-CANDIDATES}.")
    @Nullable
    String name;

    @Option(names = "--difficulty", paramLabel = "N", description = "Of the task, from 1 to 5. Default: 1.")
    @Nullable
    Integer difficulty;

    @Option(
            names = "--rollouts",
            paramLabel = "N",
            description = "Play the task, or each scene, N times, and record each frame's action and reward.")
    @Nullable
    Integer rollouts;

    @Option(names = "--steps", paramLabel = "N", description = "The frames of each rollout. Default: " + STEPS + ".")
    @Nullable
    Integer steps;

    @Option(names = "--policy", description = "Who plays: ${COMPLETION-CANDIDATES}. Default: oracle.")
    @Nullable
    Policy policy;

    @Option(names = "--final", description = "End each episode with the picture after its last action.")
    boolean finals;

    @Option(names = "--random-start", description = "Start each episode in a scene anywhere that can be walked to.")
    boolean randomStart;

    @Option(
            names = "--max-turns",
            paramLabel = "N",
            description = "Cut each episode in a scene off at this turn. Default: " + SceneLevels.USUAL_TURNS + ".")
    @Nullable
    Integer maxTurns;

    void check() {
        if (name == null && difficulty != null) {
            throw new BadInputException(Fault.of("bad-option", "--difficulty needs --task"));
        }
        if (name != null && (randomStart || maxTurns != null)) {
            throw new BadInputException(
                    Fault.of("bad-option", "--random-start and --max-turns are for scenes, not for --task"));
        }
        if (name != null) {
            Task.named(name);
            Task.checkDifficulty(requireNonNullElse(difficulty, 1));
        }
        if (requireNonNullElse(rollouts, 1) < 1 || requireNonNullElse(steps, 1) < 1) {
            throw new BadInputException(Fault.of("bad-option", "--rollouts and --steps must be at least 1"));
        }
    }

    boolean hasRollouts() {
        return rollouts != null || steps != null || policy != null || finals || randomStart || maxTurns != null;
    }

    long frames() {
        return (long) requireNonNullElse(rollouts, 1) * requireNonNullElse(steps, STEPS);
    }

    /** @param scene null for the task */
    JobRequest.Shot rollouts(@Nullable String scene, long seed) {
        var runs = new JobRequest.Rollouts(
                name,
                scene,
                difficulty,
                randomStart ? true : null,
                maxTurns,
                seed,
                requireNonNullElse(rollouts, 1),
                requireNonNullElse(steps, STEPS),
                requireNonNullElse(policy, Policy.ORACLE).toString(),
                finals ? true : null);
        return new JobRequest.Shot(null, null, null, null, runs);
    }
}
