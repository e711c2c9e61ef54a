package dev.yendor.contest.server.store;

import dev.yendor.store.Database;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Makes the tables, before anything else starts. */
@Singleton
public final class ContestDatabase {
    /** Of the newest migration. */
    public static final int VERSION = 2;

    void migrate(@Observes @Priority(1) StartupEvent start, Database database) {
        database.migrate("contest", VERSION);
    }
}
