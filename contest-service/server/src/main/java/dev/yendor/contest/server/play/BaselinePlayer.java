package dev.yendor.contest.server.play;

import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.score.Outcome;
import dev.yendor.contest.score.Scoreboard;
import dev.yendor.contest.score.Tally;
import dev.yendor.contest.server.games.GameCatalog;
import dev.yendor.contest.server.games.GameServices;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.contest.server.store.SkippedSeedTable;
import dev.yendor.contest.server.store.TallyTable;
import dev.yendor.contracts.contest.GameHosting;
import dev.yendor.contracts.game.Baselines;
import dev.yendor.store.Database;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Scores the oracle and the random player on a contest's own games, a batch at a time. */
@Singleton
final class BaselinePlayer {
    /** The game's service plays as many of these as fit in a turn. */
    private static final int GAMES_OFFERED = 1000;

    private final Database database;
    private final GameCatalog catalog;
    private final GameServices services;

    BaselinePlayer(Database database, GameCatalog catalog, GameServices services) {
        this.database = database;
        this.catalog = catalog;
        this.services = services;
    }

    ContestTurns turns() {
        return new ContestTurns(
                database, "baselines", ContestTable::withoutBaselines, this::playSome, System::nanoTime);
    }

    private boolean playSome(Contest contest) {
        int from = contest.baselines();
        int until = Math.min(contest.lineup().endOfSet(from), from + GAMES_OFFERED);
        GameSet set = contest.lineup().setOf(from);
        Map<Integer, Integer> skipped =
                database.read(sql -> new SkippedSeedTable(sql).between(contest.id(), from, until));
        List<Long> seeds = IntStream.range(from, until)
                .takeWhile(index -> skipped.getOrDefault(index, 0) < contest.seedsPerGame())
                .mapToObj(index -> contest.secret().seedOf(index, skipped.getOrDefault(index, 0)))
                .toList();
        GameHosting.BaselinesPlayed batch = seeds.isEmpty()
                ? new GameHosting.BaselinesPlayed(List.of(Baselines.NONE), false)
                : services.call(
                        catalog.serviceOf(set.game()),
                        api -> api.baselines(
                                contest.owner(), new GameHosting.PlayBaselines(GameServices.order(set), seeds)));

        int next = from + batch.played().size();
        database.change(transaction -> {
            if (new ContestTable(transaction.sql()).advanceBaselines(contest.id(), from, next)) {
                var tallies = new TallyTable(transaction.sql());
                tallies.add(
                        contest.id(),
                        Scoreboard.ORACLE,
                        set.game(),
                        tally(batch, game -> Outcome.ofOracle(game, set.maxTurns())));
                tallies.add(contest.id(), Scoreboard.RANDOM, set.game(), tally(batch, Outcome::ofRandom));
            }
            if (batch.nextHasNoGame()) {
                new SkippedSeedTable(transaction.sql()).skip(contest.id(), next, skipped.getOrDefault(next, 0) + 1);
            }
        });
        return true;
    }

    private static Tally tally(GameHosting.BaselinesPlayed batch, Function<Baselines, Outcome> player) {
        return batch.played().stream().map(player).map(Tally::of).reduce(Tally.NONE, Tally::plus);
    }
}
