package dev.yendor.games;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a game is created. It is stored as JSON, so a field may be added but never renamed.
 *
 * @param optimal the shortest win from turn 0, if the solver found one
 * @param reference in its place, a win that is not proved shortest
 */
record GameSettings(
        @JsonProperty("kind") String game,
        @Nullable Long seed,
        @Nullable Integer generatorVersion,
        @Nullable Integer optimal,
        @Nullable Integer reference,
        @Nullable Integer maxTurns,
        boolean replay,
        List<String> tags,
        @Nullable String forkedFrom,
        @Nullable Integer forkedAtTurn) {

    GameSettings forked(String from, int turn, List<String> newTags) {
        return new GameSettings(
                game, seed, generatorVersion, optimal, reference, maxTurns, replay, newTags, from, turn);
    }

    boolean isLastTurn(int turn) {
        return maxTurns != null && turn >= maxTurns;
    }

    /** The length of the best win that is known. */
    @Nullable
    Integer best() {
        return optimal != null ? optimal : reference;
    }
}
