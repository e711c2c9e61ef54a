package dev.yendor.contest.server.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.yendor.contest.score.Outcome;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** A row of the {@code entry_game} table, without its commands. */
public record EntryGame(int gameIndex, String gameId, Status status, long points, long progress) {
    /** No row is {@code NEW}: that is a game which has not been dealt. */
    @Schema(name = "EntryGameStatus")
    public enum Status {
        @JsonProperty("new")
        NEW,
        @JsonProperty("playing")
        PLAYING,
        @JsonProperty("won")
        WON,
        @JsonProperty("lost")
        LOST;

        static Status of(Outcome outcome) {
            return outcome.won() ? WON : LOST;
        }
    }

    public Outcome outcome() {
        return new Outcome(status == Status.WON, points, progress);
    }
}
