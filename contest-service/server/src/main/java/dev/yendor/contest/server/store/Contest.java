package dev.yendor.contest.server.store;

import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.lineup.Secret;
import dev.yendor.contracts.service.Owners;
import dev.yendor.http.ProblemException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A row of the {@code contest} table.
 *
 * @param baselines how many games the baselines have played
 * @param waitingFor why closing, or the baselines, last failed to advance
 */
public record Contest(
        String id,
        String owner,
        String name,
        @Nullable String suite,
        Lineup lineup,
        Secret secret,
        ContestStatus status,
        @Nullable Instant deadline,
        int baselines,
        @Nullable String waitingFor,
        @Nullable Instant closedAt,
        @Nullable String digest) {

    /** Play ends at the deadline itself, a moment before the status says so. */
    public boolean isOpen() {
        return status == ContestStatus.OPEN
                && (deadline == null || Instant.now().isBefore(deadline));
    }

    public void requireOpen() {
        if (!isOpen()) {
            throw ended();
        }
    }

    public static ProblemException ended() {
        return ProblemException.conflict("contest-closed", "The contest has ended.");
    }

    /** Closing has begun, for all that a client can tell, once the deadline has passed. */
    public ContestStatus shownStatus() {
        return status == ContestStatus.OPEN && !isOpen() ? ContestStatus.CLOSING : status;
    }

    /** Whose an entry's games are. */
    public String ownerOf(Entry entry) {
        return Owners.guestOf(owner, entry.id());
    }

    /** Who holds, for a moment each, the games that the service deals to check a set and to play the baselines. */
    public static String trialOwnerFor(String organiser) {
        return Owners.guestOf(organiser, "trials");
    }
}
