package dev.yendor.store.journal;

import java.util.List;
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
        @Nullable String forkedFrom,
        String createdAt,
        @Nullable Score score) {

    static GameSummary of(StoredGame stored) {
        Terms terms = stored.terms();
        return new GameSummary(
                stored.id(),
                terms.kind(),
                stored.status(),
                stored.turn(),
                terms.seed(),
                terms.tags(),
                stored.hintsUsed(),
                terms.forkedFrom(),
                stored.createdAt(),
                stored.score());
    }

    GameSummary withoutSeed() {
        return new GameSummary(id, mode, status, turn, null, tags, hintsUsed, forkedFrom, createdAt, score);
    }
}
