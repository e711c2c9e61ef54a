package dev.yendor.games;

import dev.yendor.contracts.game.ModelUsage;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Commands for a stored game. */
public record CommandsRequest(
        List<String> commands,

        @Schema(description = "The turn that the game must be at, or else nothing is done") @Nullable
        Integer expectedTurn,

        @Schema(description = "Up to 16 KiB of text for the history, such as the player's reasons") @Nullable
        String note,

        @Nullable ModelUsage usage) {
    boolean hasNote() {
        return note != null || usage != null;
    }
}
