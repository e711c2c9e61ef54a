package dev.yendor.render.server.plan;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.games.GamesInOpenApi;
import dev.yendor.render.cub.Level;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.server.scene.EnumNames;
import dev.yendor.render.task.Course;
import dev.yendor.render.task.Levels;
import dev.yendor.render.task.Policy;
import dev.yendor.render.task.Rollouts;
import dev.yendor.render.task.SceneLevels;
import dev.yendor.render.task.Task;
import dev.yendor.render.task.TaskLevels;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** {@code count} runs of {@code steps} frames. When an episode ends, its run goes on with a new one. */
@Schema(
        name = "RolloutsShot",
        requiredProperties = {"count", "steps"},
        description = "Runs of a policy through a task, or through a stored scene.")
public record RolloutSpec(
        @Schema(extensions = @Extension(name = GamesInOpenApi.FILL, value = GamesInOpenApi.NAMES)) @Nullable
        String task,

        @Schema(description = "A stored scene's id, in place of a task.") @Nullable
        String scene,

        @Schema(description = "Of a task: from 1 to 5, and 1 unless given.") @Nullable
        Integer difficulty,

        @Schema(description = "Of a task: 1 unless given, so that a request always gives the same frames.") @Nullable
        Integer generatorVersion,

        @Schema(description = "Of a scene: each episode starts anywhere that can be walked to.") @Nullable
        Boolean randomStart,

        @Schema(description = "Of a scene: the turn at which an episode is cut off, 2,000 unless given.") @Nullable
        Integer maxTurns,

        @Schema(description = "0 unless given. Each level's own seed follows from it.") @Nullable
        Long seed,

        int count,
        int steps,

        @Schema(
                enumeration = {"oracle", "noisy", "random", "explore"},
                description = "oracle unless given.")
        @Nullable
        String policy,

        @JsonProperty("final")
        @Schema(
                name = "final",
                description = "Ends each episode with the picture after its last action, whose action is -1.")
        @Nullable
        Boolean finals) {

    /** @throws BadInputException naming the field that is wrong */
    int checkedFrames(int most) {
        require((task == null) != (scene == null), "task", "bad-shot", "Give exactly one of task and scene.");
        if (task != null) {
            require(randomStart == null, "randomStart", "bad-shot", "Only a scene takes this.");
            require(maxTurns == null, "maxTurns", "bad-shot", "Only a scene takes this.");
            taskLevels(task);
        } else {
            require(difficulty == null, "difficulty", "bad-shot", "Only a task takes this.");
            require(generatorVersion == null, "generatorVersion", "bad-shot", "Only a task takes this.");
            require(maxTurns == null || maxTurns >= 1, "maxTurns", "out-of-range", "It must be at least 1.");
        }
        player();
        require(count >= 1, "count", "out-of-range", "It must be at least 1.");
        int fewest = Boolean.TRUE.equals(finals) ? 2 : 1;
        require(steps >= fewest, "steps", "out-of-range", "It must be at least " + fewest + ".");
        long frames = (long) count * steps;
        require(
                frames <= most,
                "steps",
                "too-many-frames",
                "That is " + frames + " frames, and a job may have " + most + " (yendor.limits.job-frames).");
        return count * steps;
    }

    /** @throws BadInputException if the policy could only stand still in its scene */
    Level checked(Level level) {
        if (player().seeksWin()) {
            SceneLevels.requireExit(level, "give the policy explore or random");
        }
        return level;
    }

    /** @param decoded every level of its scene, or none for a task */
    Rollouts plan(List<Scene> decoded) {
        Levels levels = task != null
                ? taskLevels(task)
                : new SceneLevels(
                        List.of(Course.of(decoded, requireNonNullElse(maxTurns, SceneLevels.USUAL_TURNS))),
                        Boolean.TRUE.equals(randomStart));
        return new Rollouts(levels, requireNonNullElse(seed, 0L), steps, player(), Boolean.TRUE.equals(finals));
    }

    private TaskLevels taskLevels(String name) {
        return Task.named(name).levels(requireNonNullElse(difficulty, 1), requireNonNullElse(generatorVersion, 1));
    }

    private Policy player() {
        return policy == null ? Policy.ORACLE : EnumNames.parse("policy", policy, List.of(Policy.values()));
    }

    private static void require(boolean holds, String field, String code, String otherwise) {
        if (!holds) {
            throw new BadInputException(Fault.in(field, code, otherwise));
        }
    }
}
