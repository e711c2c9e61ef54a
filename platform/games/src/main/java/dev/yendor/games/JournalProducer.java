package dev.yendor.games;

import dev.yendor.contracts.game.GameTypes;
import dev.yendor.store.Database;
import dev.yendor.store.Idempotency;
import dev.yendor.store.UsageQuery;
import io.quarkus.arc.DefaultBean;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.List;

/** Opens a service's journal when it is first asked for. A process that never asks, such as a render worker, gets no tables. */
@Singleton
final class JournalProducer {
    /** A service whose settings change its games produces its own. */
    @Produces
    @Singleton
    @DefaultBean
    GameTypes types() {
        return GameTypes.installed();
    }

    @Produces
    @Singleton
    Journal journal(
            Database database,
            Idempotency idempotency,
            GameEvents events,
            SearchRunner searches,
            GameLimits limits,
            GameTypes types) {
        return new Journal(
                database.migrate("journal", GameTables.VERSION), idempotency, events, searches, limits, types);
    }

    /** It takes the journal, since that makes the tables. */
    @Produces
    @Singleton
    UsageQuery.Provider usage(Journal journal, GameLimits limits) {
        return () -> List.of(limits.gameQuota().usage(), limits.noteQuota().usage());
    }
}
