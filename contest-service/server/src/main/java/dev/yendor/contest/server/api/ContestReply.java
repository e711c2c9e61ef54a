package dev.yendor.contest.server.api;

import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestStatus;
import dev.yendor.runtime.Ids;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A contest as its organiser sees it. */
@Schema(name = "Contest")
public record ContestReply(
        String id,
        String name,
        ContestStatus status,
        @Nullable String suite,
        List<ContestSet> games,

        @Schema(description = "How many games each entry gets")
        int size,

        @Schema(description = "The SHA-256 of the secret's bytes")
        String commitment,

        @Schema(description = "Once closed: the 256 bits that seeded every game") @Nullable
        String secret,

        @Schema(description = "Once closed: a SHA-256 of the entries and all their commands") @Nullable
        String digest,

        @Schema(description = "What its closing waits for, or why its baselines are not advancing") @Nullable
        String waitingFor,

        String createdAt,
        @Nullable String deadline,
        @Nullable String closedAt) {

    static ContestReply of(Contest contest) {
        return new ContestReply(
                contest.id(),
                contest.name(),
                contest.shownStatus(),
                contest.suite(),
                ContestSet.of(contest.lineup()),
                contest.lineup().size(),
                contest.secret().commitment(),
                contest.status() == ContestStatus.CLOSED ? contest.secret().hex() : null,
                contest.digest(),
                waitingFor(contest),
                Instant.ofEpochMilli(Ids.createdAt(contest.id()).orElseThrow()).toString(),
                Objects.toString(contest.deadline(), null),
                Objects.toString(contest.closedAt(), null));
    }

    private static @Nullable String waitingFor(Contest contest) {
        if (contest.waitingFor() != null || contest.shownStatus() != ContestStatus.CLOSING) {
            return contest.waitingFor();
        }
        int size = contest.lineup().size();
        return contest.baselines() < size
                ? "The baselines have played " + contest.baselines() + " of the " + size + " games."
                : "The entries' games are being read.";
    }
}
