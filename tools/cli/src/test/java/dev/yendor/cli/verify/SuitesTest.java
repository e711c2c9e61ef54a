package dev.yendor.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.lineup.Suite;
import dev.yendor.contracts.game.Baselines;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.contracts.hash.Hashes;
import dev.yendor.render.task.Task;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuitesTest {
    /** The hash covers each set, and a game of it with both baselines' results. */
    @ParameterizedTest
    @CsvSource({"smoke-1, 10, fcc64fb79765cd9a", "text-1, 100, f640b04c0e7ffa8d", "vision-1, 105, 2bbed1abd1265715"})
    void aReleasedSuiteNeverChangesAndItsOracleWinsInTime(String name, int size, String hash) {
        Lineup lineup = Suite.named(name).orElseThrow().lineup();
        var text = new StringBuilder();
        for (GameSet set : lineup.sets()) {
            Game<?, ?> game = new EngineDealer().deal(set, Long.MIN_VALUE + 7).orElseThrow();
            Baselines baselines = Baselines.of(game, 7, set.maxTurns(), Supervisor.NONE);

            assertThat(baselines.best()).as(set.toString()).isLessThanOrEqualTo(set.maxTurns());
            assertThat(game.turnLimit().orElse(set.maxTurns())).isEqualTo(set.maxTurns());
            text.append(String.join(" ", set.game(), set.options(), set.count() + " " + set.maxTurns(), game.setup()));
            text.append(baselines.best()).append(' ').append(baselines.random());
        }
        assertThat(lineup.size()).isEqualTo(size);
        assertThat(HexFormat.of()
                        .formatHex(Hashes.sha256().digest(text.toString().getBytes(UTF_8))))
                .startsWith(hash);
    }

    @Test
    void everyBitOfTheSeedChangesEveryTasksLevel() {
        for (Task task : Task.values()) {
            assertThat(IntStream.rangeClosed(0, 64).mapToObj(bit -> task.cub(3, bit == 64 ? 0 : 1L << bit)))
                    .doesNotHaveDuplicates();
        }
    }
}
