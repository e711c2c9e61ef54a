package dev.yendor.games;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** How well a game was won. */
public record Score(
        @Schema(description = "The winning turn") int turns,

        @Schema(description = "The shortest win from turn 0; absent if the solver reached its limit") @Nullable
        Integer optimal,

        @Schema(
                description =
                        "In place of `optimal` for a first-person task: the oracle's win, which is not proved shortest")
        @Nullable
        Integer reference) {}
