package dev.yendor.contest.server.closing;

import dev.yendor.contest.bundle.BundleDigest;
import dev.yendor.contest.score.Outcome;
import dev.yendor.contest.score.Tally;
import dev.yendor.contest.server.games.GameCatalog;
import dev.yendor.contest.server.games.GameServices;
import dev.yendor.contest.server.games.GameTag;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestStatus;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.contest.server.store.Entry;
import dev.yendor.contest.server.store.EntryGameTable;
import dev.yendor.contest.server.store.EntryTable;
import dev.yendor.contest.server.store.PlayedGames;
import dev.yendor.contest.server.store.TallyTable;
import dev.yendor.contracts.contest.GameHosting;
import dev.yendor.contracts.service.Service;
import dev.yendor.runtime.work.Watchdog;
import dev.yendor.store.Database;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Fixes a closing contest's result from the games themselves, a page at a time. Every game is first made to end, so
 * what is read cannot change, and any step may be done again after a crash.
 */
@Singleton
final class ContestCloser {
    private static final int REVEALED_AT_ONCE = 1000;

    private final Database database;
    private final GameCatalog catalog;
    private final GameServices services;

    ContestCloser(Database database, GameCatalog catalog, GameServices services) {
        this.database = database;
        this.catalog = catalog;
        this.services = services;
    }

    /** Returns false if all that is left is to wait for the baselines. */
    boolean advance(Contest contest) {
        Optional<Entry> next = database.read(sql -> new EntryTable(sql).anyUnsettled(contest.id()));
        if (contest.status() == ContestStatus.CLOSED) {
            reveal(contest);
        } else if (next.isPresent()) {
            readSome(contest, next.get());
        } else if (contest.baselines() == contest.lineup().size()) {
            String digest = digest(contest);
            reveal(contest);
            database.change(transaction ->
                    new ContestTable(transaction.sql()).finishClosing(contest.id(), digest, Instant.now()));
        } else {
            return false;
        }
        return true;
    }

    private void readSome(Contest contest, Entry entry) {
        List<Service> all = catalog.servicesOf(contest.lineup());
        EntryTable.Reading read = database.read(sql -> new EntryTable(sql).reading(entry.id()));
        if (read.servicesRead() == all.size()) {
            recount(contest, entry);
            return;
        }
        GameHosting.EndedGames page =
                services.call(all.get(read.servicesRead()), api -> api.end(contest.ownerOf(entry), read.readTo()));
        database.change(transaction -> {
            transaction.lock(entry.id());
            var table = new EntryGameTable(transaction.sql());
            for (GameHosting.EndedGame game : page.items()) {
                Outcome outcome =
                        game.won() ? Outcome.won(game.commands().size(), game.best()) : Outcome.lost(game.progress());
                GameTag.indexIn(game.tags())
                        .filter(contest.lineup()::has)
                        .ifPresent(
                                index -> table.settle(entry, index, game.id(), outcome, game.commands(), game.notes()));
            }
            new EntryTable(transaction.sql())
                    .setReading(
                            entry.id(),
                            new EntryTable.Reading(read.servicesRead() + (page.next() == null ? 1 : 0), page.next()));
        });
    }

    /** Every game has ended by now, so its seed and its hints can help nobody. */
    private void reveal(Contest contest) {
        List<String> owners =
                database.read(sql -> new EntryTable(sql).list(contest.id(), null, null, Integer.MAX_VALUE)).stream()
                        .map(contest::ownerOf)
                        .toList();
        for (int from = 0; from < owners.size(); from += REVEALED_AT_ONCE) {
            var some = new GameHosting.Reveal(owners.subList(from, Math.min(owners.size(), from + REVEALED_AT_ONCE)));
            for (Service service : catalog.servicesOf(contest.lineup())) {
                services.call(service, api -> {
                    api.reveal(contest.owner(), some);
                    return some;
                });
            }
        }
        database.change(transaction -> new ContestTable(transaction.sql()).markRevealed(contest.id()));
    }

    private void recount(Contest contest, Entry entry) {
        database.change(transaction -> {
            transaction.lock(entry.id());
            var table = new EntryGameTable(transaction.sql());
            table.dropUnsettled(entry.id());
            Map<String, Tally> byKind = new LinkedHashMap<>();
            table.all(entry.id())
                    .forEach(game -> byKind.merge(
                            contest.lineup().setOf(game.gameIndex()).game(), Tally.of(game.outcome()), Tally::plus));
            var tallies = new TallyTable(transaction.sql());
            tallies.clear(contest.id(), entry.id());
            byKind.forEach((kind, tally) -> tallies.add(contest.id(), entry.id(), kind, tally));
            new EntryTable(transaction.sql()).markSettled(entry.id());
        });
    }

    private String digest(Contest contest) {
        var digest = new BundleDigest(
                contest.id(),
                contest.name(),
                contest.secret().commitment(),
                contest.lineup(),
                database.read(sql -> new EntryTable(sql).names(contest.id())));
        new PlayedGames(database, contest).forEach(game -> {
            digest.addGame(game.sha256());
            Watchdog.advanced();
        });
        return digest.finish();
    }
}
