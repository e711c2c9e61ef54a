package dev.yendor.contest.server.play;

import static java.util.Objects.requireNonNull;

import dev.yendor.contest.server.games.GameCatalog;
import dev.yendor.contest.server.games.GameServices;
import dev.yendor.contest.server.games.GameTag;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.contest.server.store.Entry;
import dev.yendor.contest.server.store.EntryGame;
import dev.yendor.contest.server.store.EntryGameTable;
import dev.yendor.contest.server.store.SkippedSeedTable;
import dev.yendor.contracts.contest.GameHosting;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.service.Service;
import dev.yendor.http.ProblemException;
import dev.yendor.store.Database;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Deals an entry its games, each when it is first asked for. */
@Singleton
public final class EntryDealer {
    /** A request that is still looking for a seed after this long is told to come again, and then goes on from there. */
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private final Database database;
    private final GameCatalog catalog;
    private final GameServices services;
    private final Timer deals;

    EntryDealer(Database database, GameCatalog catalog, GameServices services, MeterRegistry meters) {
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
        Service service = catalog.serviceOf(contest.lineup().setOf(index).game());
        String gameId = dealFromFirstSeedThatGivesOne(contest, entry, index, service);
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
            // Closing or deleting may have passed this entry already, and would then leave the new game as it is.
            if (database.read(sql -> new ContestTable(sql).find(contest.id())).isEmpty()) {
                boolean purged = false;
                while (!purged) {
                    purged = services.call(service, api -> api.purge(contest.ownerOf(entry)))
                            .done();
                }
            } else {
                services.call(service, api -> api.end(contest.ownerOf(entry), null));
            }
            throw Contest.ended();
        }
        return recorded.get();
    }

    private String dealFromFirstSeedThatGivesOne(Contest contest, Entry entry, int index, Service service) {
        Instant tooLate = Instant.now().plus(PATIENCE);
        GameHosting.Order order = GameServices.order(contest.lineup().setOf(index));
        while (Instant.now().isBefore(tooLate)) {
            int skipped = database.read(sql -> new SkippedSeedTable(sql).between(contest.id(), index, index + 1))
                    .getOrDefault(index, 0);
            if (skipped >= contest.seedsPerGame()) {
                throw new BadInputException(Fault.of(
                        GameType.NO_GAME,
                        "None of this game's " + skipped + " seeds fits its options, so nobody plays it."));
            }
            var request = new GameHosting.DealOnce(order, contest.secret().seedOf(index, skipped), GameTag.of(index));
            String id = services.call(service, api -> api.deal(contest.ownerOf(entry), request))
                    .id();
            if (id != null) {
                return id;
            }
            database.change(
                    transaction -> new SkippedSeedTable(transaction.sql()).skip(contest.id(), index, skipped + 1));
        }
        throw ProblemException.unavailable(
                "busy", "Few seeds fit this game's options, and the search for one goes on. Ask again.");
    }
}
