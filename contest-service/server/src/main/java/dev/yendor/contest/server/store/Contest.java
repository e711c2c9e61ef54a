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
 * @param format {@link #FORMAT}, or 1 for a contest that closed before there was progress or a second seed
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
        @Nullable String digest,
        int format) {
    public static final int FORMAT = 2;

    public int seedsPerGame() {
        return format == 1 ? 1 : Secret.SEEDS_A_GAME;
    }

    public boolean showsProgress() {
        return status == ContestStatus.CLOSED && format > 1;
    }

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
}
