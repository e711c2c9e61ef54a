package dev.yendor.contest.server.play;

import static java.util.Objects.requireNonNull;

import dev.yendor.catalog.GameDescription;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.server.games.GameCatalog;
import dev.yendor.contest.server.games.OwnedGames;
import dev.yendor.contest.server.games.ServiceClient;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.contest.server.store.Entry;
import dev.yendor.contest.server.store.EntryGame;
import dev.yendor.contest.server.store.EntryGameTable;
import dev.yendor.store.Database;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Deals an entry its games, each when it is first asked for. */
@Singleton
public final class EntryDealer {
    private final Database database;
    private final GameCatalog catalog;
    private final ServiceClient services;
    private final Timer deals;

    EntryDealer(Database database, GameCatalog catalog, ServiceClient services, MeterRegistry meters) {
        this.database = database;
        this.catalog = catalog;
        this.services = services;
        this.deals = meters.timer("yendor.contests.deals");
    }

    public EntryGame deal(Contest contest, Entry entry, int index) {
        contest.requireOpen();
        return database.read(sql -> new EntryGameTable(sql).find(entry.id(), index))
                .orElseGet(() -> requireNonNull(deals.record(() -> dealNew(contest, entry, index))));
    }

    /** A game that is recorded while the contest is open existed before closing began, so closing will find it. */
    private EntryGame dealNew(Contest contest, Entry entry, int index) {
        GameSet set = contest.lineup().setOf(index);
        GameDescription kind = catalog.kind(set.game());
        OwnedGames games = services.gamesOf(contest.ownerOf(entry));
        String gameId =
                games.dealOnce(kind, set, index, contest.secret().seedOf(index)).id();
        Optional<EntryGame> recorded = database.write(transaction -> {
            transaction.lock(entry.id());
            if (new ContestTable(transaction.sql())
                    .find(contest.id())
                    .filter(Contest::isOpen)
                    .isEmpty()) {
                return Optional.empty();
            }
            var table = new EntryGameTable(transaction.sql());
            table.addIfAbsent(entry, index, gameId);
            return table.find(entry.id(), index);
        });
        if (recorded.isEmpty()) {
            games.resign(kind.path(), gameId);
            throw Contest.ended();
        }
        return recorded.get();
    }
}
