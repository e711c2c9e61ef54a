package dev.yendor.store.journal;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A step of a game's history. */
@Schema(description = "A command that was taken, and the turn that it led to.")
public record PastStep(
        int turn, String command, boolean applied, @Nullable String reason) {}
