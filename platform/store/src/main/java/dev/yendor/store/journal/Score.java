package dev.yendor.store.journal;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** How well a game was won. */
@Schema(description = "The winning turn, and the shortest win from turn 0 (absent if the solver reached its limit).")
public record Score(int turns, @Nullable Integer optimal) {}
