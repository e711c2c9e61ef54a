package dev.yendor.games;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A game in a list. */
public record GameSummary(
        String id,
        String mode,
        GameStatus status,
        int turn,
        @Nullable Long seed,
        List<String> tags,
        int hintsUsed,

        @Schema(description = "Present only in a fork") @Nullable
        String forkedFrom,

        @Nullable Integer forkedAtTurn,
        String createdAt,
        @Nullable Score score) {

    static GameSummary of(StoredGame stored) {
        GameSettings settings = stored.settings();
        return new GameSummary(
                stored.id(),
                settings.game(),
                stored.status(),
                stored.turn(),
                settings.seed(),
                settings.tags(),
                stored.hintsUsed(),
                settings.forkedFrom(),
                settings.forkedAtTurn(),
                stored.createdAt(),
                stored.score());
    }

    GameSummary withoutSeed() {
        return new GameSummary(
                id, mode, status, turn, null, tags, hintsUsed, forkedFrom, forkedAtTurn, createdAt, score);
    }
}
