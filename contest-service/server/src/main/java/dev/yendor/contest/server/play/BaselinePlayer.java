package dev.yendor.contest.server.play;

import dev.yendor.catalog.GameDescription;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.score.Outcome;
import dev.yendor.contest.score.Scoreboard;
import dev.yendor.contest.score.Tally;
import dev.yendor.contest.server.games.GameCatalog;
import dev.yendor.contest.server.games.OwnedGames;
import dev.yendor.contest.server.games.ServiceClient;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.contest.server.store.TallyTable;
import dev.yendor.contracts.game.Baselines;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import dev.yendor.store.Database;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Scores the oracle and the random player on each contest's own games, in the background, so that making one is quick. */
@Startup
@Singleton
public final class BaselinePlayer {
    private static final int GAMES_PER_TURN = 10;

    private final Database database;
    private final GameCatalog catalog;
    private final ServiceClient services;
    private final Loop loop;

    BaselinePlayer(Database database, GameCatalog catalog, ServiceClient services, Watchdog watchdog) {
        this.database = database;
        this.catalog = catalog;
        this.services = services;
        var turns = new ContestTurns(database, "baselines", ContestTable::withoutBaselines, this::playSome);
        this.loop = Loop.start(watchdog, turns.name(), Duration.ofSeconds(1), turns::take);
    }

    public void wake() {
        loop.wake();
    }

    private boolean playSome(Contest contest) {
        int from = contest.baselines();
        int until = Math.min(contest.lineup().size(), from + GAMES_PER_TURN);
        List<Baselines> played = new ArrayList<>();
        for (int index = from; index < until; index++) {
            played.add(play(contest, index));
        }
        database.change(transaction -> {
            if (new ContestTable(transaction.sql()).advanceBaselines(contest.id(), from, until)) {
                var tallies = new TallyTable(transaction.sql());
                for (int index = from; index < until; index++) {
                    GameSet set = contest.lineup().setOf(index);
                    Baselines game = played.get(index - from);
                    tallies.add(
                            contest.id(),
                            Scoreboard.ORACLE,
                            set.game(),
                            Tally.of(Outcome.ofOracle(game, set.maxTurns())));
                    tallies.add(contest.id(), Scoreboard.RANDOM, set.game(), Tally.of(Outcome.ofRandom(game)));
                }
            }
        });
        return true;
    }

    private Baselines play(Contest contest, int index) {
        GameSet set = contest.lineup().setOf(index);
        GameDescription kind = catalog.kind(set.game());
        OwnedGames games = services.gamesOf(Contest.trialOwnerFor(contest.owner()));
        String id;
        try {
            id = games.deal(kind, set, index, contest.secret().seedOf(index)).id();
        } catch (BadInputException refusal) {
            // Options that are barely possible can fail for some seeds. Nobody can play such a game.
            if (refusal.faults().get(0).code().equals("no-such-world")) {
                return new Baselines(null, null);
            }
            throw refusal;
        }
        try {
            return games.baselines(kind.path(), id);
        } finally {
            games.delete(kind.path(), id);
        }
    }

    @PreDestroy
    void stop() {
        loop.close();
    }
}
