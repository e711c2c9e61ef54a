package dev.yendor.contest.server.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.catalog.GameDescription;
import dev.yendor.catalog.GameList;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.lineup.Secret;
import dev.yendor.contest.score.Leaderboard;
import dev.yendor.contest.server.games.GameCatalog;
import dev.yendor.contest.server.games.GameServiceApi;
import dev.yendor.contest.server.games.GameServices;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestDatabase;
import dev.yendor.contest.server.store.ContestStatus;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.contest.server.store.Entry;
import dev.yendor.contest.server.store.EntryTable;
import dev.yendor.contest.server.store.TallyTable;
import dev.yendor.contracts.contest.GameHosting;
import dev.yendor.contracts.game.Baselines;
import dev.yendor.store.Database;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Options that fit only some seeds, at a game service that knows which. */
class UnfitSeedsTest {
    private final Secret secret = new Secret("0".repeat(64));
    private final Contest contest = new Contest(
            "c",
            "ann",
            "cup",
            null,
            new Lineup(List.of(new GameSet("cave", "{}", 4, 9))),
            secret,
            ContestStatus.OPEN,
            null,
            0,
            null,
            null,
            null,
            Contest.FORMAT);
    private final Entry entry = new Entry("e", "c", "bot", "nonce");

    /** Game 1 needs its third seed, and no seed gives game 2. */
    private final List<Long> fitting = List.of(secret.seedOf(0, 0), secret.seedOf(1, 2), secret.seedOf(3, 0));

    private final List<Long> played = new ArrayList<>();
    private final GameServices services = new GameServices(service -> (GameServiceApi) Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {GameServiceApi.class},
            (proxy, method, arguments) -> answer(arguments[1])));
    private Database database;

    private Object answer(Object request) {
        if (request instanceof GameHosting.DealOnce deal) {
            return new GameHosting.Dealt(fitting.contains(deal.seed()) ? "seed " + deal.seed() : null);
        }
        if (request instanceof GameHosting.PlayBaselines batch) {
            List<Long> dealt =
                    batch.seeds().stream().takeWhile(fitting::contains).toList();
            played.addAll(dealt);
            return new GameHosting.BaselinesPlayed(
                    Collections.nCopies(dealt.size(), new Baselines(3, null, 1, 0)),
                    dealt.size() < batch.seeds().size());
        }
        return new GameList(List.of(
                new GameDescription("cave", "", "", List.of(GameDescription.GameOption.SEED), Map.of(), null, false)));
    }

    @BeforeEach
    void open(@TempDir Path folder) {
        database = Database.sqlite(folder.resolve("contest.db")).migrate("contest", ContestDatabase.VERSION);
        database.change(transaction -> {
            new ContestTable(transaction.sql()).insert(contest);
            new EntryTable(transaction.sql()).insert(entry);
        });
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void anEntryIsDealtTheFirstSeedThatFits() {
        var dealer = new EntryDealer(database, new GameCatalog(services), services, new SimpleMeterRegistry());

        assertThat(dealer.deal(contest, entry, 1).gameId()).isEqualTo("seed " + secret.seedOf(1, 2));
        assertThatThrownBy(() -> dealer.deal(contest, entry, 2)).hasMessageContaining("None of this game's 100 seeds");
    }

    @Test
    void theBaselinesPlayTheSameSeeds() {
        var player = new BaselinePlayer(database, new GameCatalog(services), services);
        ContestTurns turns = player.turns();
        while (turns.take()) {
            assertThat(played.size()).isLessThanOrEqualTo(3);
        }

        assertThat(played).isEqualTo(fitting);
        assertThat(database.<Leaderboard>read(sql -> new TallyTable(sql).leaderboard(contest))
                        .baselines()
                        .get(0))
                .extracting(Leaderboard.Baseline::played, Leaderboard.Baseline::score)
                .containsExactly(4, 0.75);
    }
}
