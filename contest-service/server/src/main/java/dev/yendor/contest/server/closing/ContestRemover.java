package dev.yendor.contest.server.closing;

import dev.yendor.contest.server.games.GameCatalog;
import dev.yendor.contest.server.games.GameServices;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.contest.server.store.Entry;
import dev.yendor.contest.server.store.EntryTable;
import dev.yendor.store.Database;
import jakarta.inject.Singleton;
import java.util.List;

/** Deletes a contest: each entry's stored games, then the entry, and last the contest. */
@Singleton
final class ContestRemover {
    private final Database database;
    private final GameCatalog catalog;
    private final GameServices services;

    ContestRemover(Database database, GameCatalog catalog, GameServices services) {
        this.database = database;
        this.catalog = catalog;
        this.services = services;
    }

    boolean advance(Contest contest) {
        List<Entry> next = database.read(sql -> new EntryTable(sql).list(contest.id(), null, null, 1));
        if (next.isEmpty()) {
            database.change(transaction -> new ContestTable(transaction.sql()).delete(contest.id()));
        } else if (catalog.servicesOf(contest.lineup()).stream()
                .allMatch(service -> services.call(service, api -> api.purge(contest.ownerOf(next.get(0))))
                        .done())) {
            database.change(transaction ->
                    new EntryTable(transaction.sql()).delete(next.get(0).id()));
        }
        return true;
    }
}
