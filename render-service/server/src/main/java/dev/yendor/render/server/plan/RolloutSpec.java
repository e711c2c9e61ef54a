package dev.yendor.render.server.plan;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.games.GamesInOpenApi;
import dev.yendor.render.server.scene.EnumNames;
import dev.yendor.render.task.Policy;
import dev.yendor.render.task.Rollouts;
import dev.yendor.render.task.Task;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** {@code count} runs of {@code steps} frames. When an episode ends, its run goes on with a new one. */
@Schema(name = "RolloutsShot")
public record RolloutSpec(
        @Schema(extensions = @Extension(name = GamesInOpenApi.FILL, value = GamesInOpenApi.NAMES))
        String task,

        @Schema(description = "From 1 to 5, and 1 unless given.") @Nullable
        Integer difficulty,

        @Schema(description = "0 unless given. Each level's own seed follows from it.") @Nullable
        Long seed,

        int count,
        int steps,

        @Schema(
                enumeration = {"oracle", "noisy", "random"},
                description = "oracle unless given.")
        @Nullable
        String policy) {

    /** @throws BadInputException naming the field that is wrong */
    int checkedFrames() {
        plan();
        if (count < 1 || steps < 1) {
            throw new BadInputException(
                    Fault.in(count < 1 ? "count" : "steps", "out-of-range", "It must be at least 1."));
        }
        if ((long) count * steps > Integer.MAX_VALUE) {
            throw new BadInputException(Fault.in(
                    "steps",
                    "too-many-frames",
                    "That is " + (long) count * steps + " frames (yendor.limits.job-frames)."));
        }
        return count * steps;
    }

    Rollouts plan() {
        return new Rollouts(
                Task.named(task).levels(requireNonNullElse(difficulty, 1), 1),
                requireNonNullElse(seed, 0L),
                steps,
                policy == null ? Policy.ORACLE : EnumNames.parse("policy", policy, List.of(Policy.values())));
    }
}
