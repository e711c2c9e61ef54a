package dev.yendor.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.lineup.Secret;
import dev.yendor.contest.lineup.Suite;
import dev.yendor.contest.score.Leaderboard;
import dev.yendor.contest.score.Outcome;
import dev.yendor.contest.score.Scoreboard;
import dev.yendor.contest.score.Tally;
import dev.yendor.contracts.game.Baselines;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.contracts.hash.Hashes;
import dev.yendor.contracts.random.SplitMix64;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class QuickSuiteTest {
    private static final Lineup LINEUP = Suite.named("quick-1").orElseThrow().lineup();

    @Test
    void itNeverChangesAndHasElevenGamesInAtMostFifteenHundredTurns() {
        assertThat(Hashes.sha256Hex(LINEUP.sets().toString().getBytes(UTF_8))).startsWith("7722c1d79d5b7d07");
        assertThat(LINEUP.sets().stream()
                        .mapToInt(set -> set.count() * set.maxTurns())
                        .sum())
                .isLessThanOrEqualTo(1500);
        assertThat(LINEUP.countsByKind()).hasSize(11);
    }

    static IntStream contests() {
        return IntStream.range(0, Integer.getInteger("contests", 2));
    }

    @ParameterizedTest
    @MethodSource("contests")
    void progressPutsChanceANoisyOracleAndTheOracleInOrderWithIntervalsApart(int contest) {
        var secret = new Secret("%064x".formatted(contest));
        var board = new Scoreboard(LINEUP, true);
        for (int index = 0; index < LINEUP.size(); index++) {
            GameSet set = LINEUP.setOf(index);
            long seed = secret.seedOf(index, 0);
            Game<?, ?> game = new EngineDealer().deal(set, seed).orElseThrow();
            Baselines baselines = Baselines.of(game, seed, set.maxTurns(), Supervisor.NONE);
            board.add(Scoreboard.ORACLE, set.game(), Tally.of(Outcome.ofOracle(baselines, set.maxTurns())));
            board.add(Scoreboard.RANDOM, set.game(), Tally.of(Outcome.ofRandom(baselines)));
            board.add(
                    "1", set.game(), Tally.of(Outcome.lost(noisyProgress(game, new SplitMix64(seed), set.maxTurns()))));
        }

        Leaderboard ranked = board.rank(Map.of("1", "noisy"));
        List<Leaderboard.Row> rows = List.of(
                ranked.baselines().get(1),
                ranked.items().get(0),
                ranked.baselines().get(0));
        rows.forEach(row -> System.out.println(row.name() + ": " + row.progress() + " " + row.progressInterval()));
        assertThat(rows.stream().flatMap(row -> row.progressInterval().stream()))
                .isSorted();
    }

    /** Follows the solver, but for one command in five, which is any legal one. */
    private static <S, C> double noisyProgress(Game<S, C> game, SplitMix64 random, int maxTurns) {
        List<C> played = new ArrayList<>();
        Deque<C> plan = new ArrayDeque<>();
        S state = game.start();
        while (played.size() < maxTurns
                && !game.won(state)
                && !game.legalCommands(state).isEmpty()) {
            boolean strays = random.nextInt(5) == 0;
            if (strays) {
                plan.clear();
            } else if (plan.isEmpty()) {
                plan.addAll(game.parseAll(game.solve(state).commands()));
            }
            played.add(plan.isEmpty() ? random.pick(game.legalCommands(state)) : plan.remove());
            state = game.play(state, played.get(played.size() - 1)).state();
        }
        return game.progress(played);
    }
}
