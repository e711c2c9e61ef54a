package dev.yendor.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.score.Comparison;
import dev.yendor.contest.score.Leaderboard.KindScore;
import dev.yendor.contest.score.Leaderboard.Standing;
import dev.yendor.contest.score.Outcome;
import dev.yendor.contest.score.Scoreboard;
import dev.yendor.contest.score.Tally;
import dev.yendor.contracts.game.Baselines;
import dev.yendor.contracts.random.SplitMix64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
    private static final Outcome PERFECT = Outcome.won(1, 1);
    private static final int TRIALS = 600;

    @Test
    void aWinScoresTheBestOverItsTurnsAndNeverMoreThanOne() {
        assertThat(Outcome.won(8, 6).score()).isEqualTo(0.75);
        assertThat(Outcome.won(5, 6).score()).isOne();
        assertThat(Outcome.won(5, null).score()).isOne();
    }

    @Test
    void theOracleIsHeldToTheTurnLimitToo() {
        assertThat(Outcome.ofOracle(new Baselines(10, null, 1, 0), 10)).isEqualTo(PERFECT);
        assertThat(Outcome.ofOracle(new Baselines(11, null, 0.9, 0), 10)).isEqualTo(Outcome.lost(0.9));
        assertThat(Outcome.ofRandom(new Baselines(2, 8, 1, 1)).score()).isEqualTo(0.25);
    }

    @Test
    void equalScoresShareARankAndUnplayedGamesCountAsZero() {
        var board =
                new Scoreboard(new Lineup(List.of(new GameSet("x", "{}", 3, 9), new GameSet("y", "{}", 1, 9))), false);
        IntStream.range(0, 3).forEach(game -> board.add("2", "x", Tally.of(Outcome.won(3, 1))));
        board.add("3", "y", Tally.of(PERFECT));

        List<Standing> rows =
                board.rank(Map.of("1", "idle", "2", "thirds", "3", "one")).items();

        assertThat(rows)
                .extracting(Standing::name, Standing::rank, Standing::played, Standing::score)
                .containsExactly(tuple("thirds", 1, 3, 0.25), tuple("one", 1, 1, 0.25), tuple("idle", 3, 0, 0.0));
        assertThat(rows.get(1).kinds())
                .extracting(KindScore::game, KindScore::games, KindScore::score)
                .containsExactly(tuple("x", 3, 0.0), tuple("y", 1, 1.0));
    }

    /** Agresti and Coull's: p = (wins + 1.92) / (games + 3.84), give or take 1.96 √(p (1 − p) / (games + 3.84)). */
    @ParameterizedTest
    @CsvSource({"6, 12, 0.2538, 0.7462", "10, 10, 0.6791, 1", "0, 10, 0, 0.3209"})
    void winsAndLossesAloneGiveTheIntervalOfAProportion(int wins, int games, double low, double high) {
        List<Double> interval = interval(IntStream.range(0, games)
                .mapToObj(game -> game < wins ? PERFECT : Outcome.LOST)
                .toList());

        assertThat(interval.get(0)).isCloseTo(low, within(1e-4));
        assertThat(interval.get(1)).isCloseTo(high, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({"10, 0.1", "10, 0.9", "30, 0.5", "100, 0.03", "100, 0.6", "100, 1"})
    void intervalsHoldTheTrueValueAboutNineteenTimesInTwentyOrMore(int games, double winRate) {
        var random = new SplitMix64(games);
        int scoresHeld = 0;
        int differencesHeld = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            List<Outcome> first = play(random, games, winRate);
            List<Outcome> second = play(random, games, winRate / 2);
            scoresHeld += holds(interval(first), 0.75 * winRate);
            differencesHeld +=
                    holds(Comparison.of(points(first), points(second)).interval(), 0.375 * winRate);
        }
        assertThat(scoresHeld).isGreaterThan(TRIALS * 93 / 100);
        assertThat(differencesHeld).isGreaterThan(TRIALS * 93 / 100);
    }

    @Test
    void pairingTellsApartEntriesWhoseOwnIntervalsOverlap() {
        long full = PERFECT.points();
        long[] first = LongStream.range(0, 100)
                .map(game -> game % 2 * full * 8 / 10 + full / 10)
                .toArray();
        long[] second = LongStream.of(first).map(points -> points - full / 20).toArray();

        Comparison paired = Comparison.of(first, second);

        assertThat(paired.difference()).isEqualTo(0.05);
        assertThat(paired.interval().get(0)).isPositive();
        assertThat(List.of(paired.better(), paired.worse(), paired.tied())).containsExactly(100, 0, 0);
    }

    @Test
    void anEntryThatIsALittleBetterInEachOfTenGamesIsBetter() {
        long[] first = points(Collections.nCopies(10, PERFECT));
        long[] second = points(Collections.nCopies(10, Outcome.won(4, 3)));

        assertThat(Comparison.of(first, second).p())
                .as("2 of the 2¹⁰ ways to flip signs")
                .isEqualTo(2.0 / 1024);
        assertThat(Comparison.of(first, second).interval().get(0)).isStrictlyBetween(0.0, 0.25);
        assertThat(Comparison.of(second, first).interval().get(1)).isStrictlyBetween(-0.25, 0.0);
        assertThat(Comparison.of(first, first).p()).isOne();
    }

    @Test
    void eightWinsAgainstOneInAHundredGamesTellEntriesApart() {
        long half = Outcome.won(2, 1).points();
        Comparison paired = Comparison.of(
                LongStream.range(0, 100).map(game -> game < 8 ? half : 0).toArray(),
                LongStream.range(0, 100).map(game -> game == 99 ? half : 0).toArray());

        assertThat(paired.p())
                .as("the sign test's: at most one loss in nine, either way")
                .isEqualTo(2 * 10.0 / 512);
        assertThat(paired.interval().get(0)).isPositive();
    }

    /** 5% of the trials are 30, and chance takes that past 42 once in a hundred seeds. */
    @ParameterizedTest
    @CsvSource({"6, 1", "10, 0.5", "30, 0.9", "100, 0.05", "100, 0.6"})
    void equalPlayersAreToldApartAtMostOnceInTwentyAndTheIntervalAgreesWithP(int games, double winRate) {
        var random = new SplitMix64(games);
        int falseAlarms = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Comparison paired = Comparison.of(uneven(random, games, winRate), uneven(random, games, winRate));
            falseAlarms += paired.p() < 0.05 ? 1 : 0;
            assertThat(holds(paired.interval(), 0) == 0).isEqualTo(paired.p() < 0.05);
        }
        assertThat(falseAlarms).isLessThanOrEqualTo(42);
    }

    @Test
    void progressIsShownOnlyWhenAskedForAndLeavesTheRanksAlone() {
        var lineup = new Lineup(List.of(new GameSet("x", "{}", 2, 9)));
        var board = new Scoreboard(lineup, true);
        board.add("1", "x", Tally.of(Outcome.lost(0.9)).plus(Tally.of(Outcome.lost(0.7))));
        board.add("2", "x", Tally.of(Outcome.won(10, 1)));

        assertThat(board.rank(Map.of("1", "near", "2", "slow")).items())
                .extracting(Standing::name, Standing::score, Standing::progress)
                .containsExactly(tuple("slow", 0.05, 0.5), tuple("near", 0.0, 0.8));
        assertThat(new Scoreboard(lineup, false).rank(Map.of()).hasProgress()).isFalse();
    }

    private static long[] uneven(SplitMix64 random, int games, double winRate) {
        return LongStream.range(0, games)
                .map(game -> random.nextDouble() < winRate
                        ? Outcome.won(random.between(10, 60), 10).points()
                        : 0)
                .toArray();
    }

    /** A win scores a half or one, equally often. */
    private static List<Outcome> play(SplitMix64 random, int games, double winRate) {
        return IntStream.range(0, games)
                .mapToObj(game -> random.nextDouble() < winRate ? Outcome.won(random.between(1, 2), 1) : Outcome.LOST)
                .toList();
    }

    private static List<Double> interval(List<Outcome> outcomes) {
        var board = new Scoreboard(new Lineup(List.of(new GameSet("x", "{}", outcomes.size(), 9))), false);
        outcomes.forEach(outcome -> board.add("1", "x", Tally.of(outcome)));
        return board.rank(Map.of("1", "only")).items().get(0).interval();
    }

    private static long[] points(List<Outcome> outcomes) {
        return outcomes.stream().mapToLong(Outcome::points).toArray();
    }

    private static int holds(List<Double> interval, double truth) {
        return interval.get(0) <= truth && truth <= interval.get(1) ? 1 : 0;
    }
}
