package dev.yendor.games;

import dev.yendor.contracts.game.ModelUsage;
import dev.yendor.contracts.game.PlayerNote;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A step of a game's history. */
public record PastStep(
        int turn,
        String command,
        boolean applied,
        @Nullable String reason,

        @Schema(description = "The player's own word on the request that began with this step") @Nullable
        String note,

        @Nullable ModelUsage usage) {
    PastStep(int turn, String command, boolean applied, @Nullable String reason) {
        this(turn, command, applied, reason, null, null);
    }

    PastStep with(@Nullable PlayerNote said) {
        return said == null ? this : new PastStep(turn, command, applied, reason, said.note(), said.usage());
    }
}
