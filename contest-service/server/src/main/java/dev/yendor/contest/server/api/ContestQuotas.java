package dev.yendor.contest.server.api;

import dev.yendor.runtime.usage.OwnerLimits;
import dev.yendor.store.UsageQuery;
import jakarta.inject.Singleton;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** How many contests an organiser may have, and how many games it may offer to entries. Call these under its quota lock. */
@Singleton
final class ContestQuotas implements UsageQuery.Provider {
    private final ContestLimits limits;
    private final UsageQuery contests;
    private final UsageQuery entryGames;

    ContestQuotas(ContestLimits limits, OwnerLimits.Setting owners) {
        this.limits = limits;
        contests =
                new UsageQuery(owners.limitOf("contests", limits.perOwner()), "SELECT owner, 1 AS used FROM contest");
        entryGames = new UsageQuery(
                owners.limitOf("entry-games", limits.entryGames()),
                "SELECT owner, size AS used FROM contest JOIN entry ON contest_id = contest.id");
    }

    /** Before a contest is added. */
    void requireRoomForAContest(Handle sql, String owner) {
        if (contests.used(sql, owner) >= contests.most(owner)) {
            throw limits.tooManyContests(contests.most(owner));
        }
    }

    /** After an entry has been added. */
    void requireEntriesToFit(Handle sql, String owner) {
        if (entryGames.used(sql, owner) > entryGames.most(owner)) {
            throw limits.tooManyEntryGames(entryGames.most(owner));
        }
    }

    @Override
    public List<UsageQuery> usage() {
        return List.of(contests, entryGames);
    }
}
