package dev.yendor.cli.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.task.Policy;
import dev.yendor.render.task.Task;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A first-person task as the source of frames: its levels as scenes, or rollouts of it. */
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
            description = "Play the task N times, and record each frame's action and reward.")
    @Nullable
    Integer rollouts;

    @Option(names = "--steps", paramLabel = "N", description = "The frames of each rollout. Default: " + STEPS + ".")
    @Nullable
    Integer steps;

    @Option(names = "--policy", description = "Who plays: oracle, noisy or random. Default: oracle.")
    @Nullable
    Policy policy;

    void check() {
        if (name == null && (difficulty != null || hasRollouts())) {
            throw new BadInputException(
                    Fault.of("bad-option", "--difficulty, --rollouts, --steps and --policy need --task"));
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
        return rollouts != null || steps != null || policy != null;
    }

    long frames() {
        return (long) requireNonNullElse(rollouts, 1) * requireNonNullElse(steps, STEPS);
    }

    JobRequest.Rollouts rollouts(long seed) {
        return new JobRequest.Rollouts(
                requireNonNull(name),
                requireNonNullElse(difficulty, 1),
                seed,
                requireNonNullElse(rollouts, 1),
                requireNonNullElse(steps, STEPS),
                requireNonNullElse(policy, Policy.ORACLE).toString());
    }
}
