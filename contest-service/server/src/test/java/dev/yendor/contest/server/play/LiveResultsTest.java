package dev.yendor.contest.server.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.lineup.Secret;
import dev.yendor.contest.score.Leaderboard;
import dev.yendor.contest.score.Leaderboard.Standing;
import dev.yendor.contest.score.Outcome;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestDatabase;
import dev.yendor.contest.server.store.ContestStatus;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.contest.server.store.Entry;
import dev.yendor.contest.server.store.EntryTable;
import dev.yendor.contest.server.store.TallyTable;
import dev.yendor.store.Database;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveResultsTest {
    private final Contest contest = new Contest(
            "c",
            "ann",
            "cup",
            null,
            new Lineup(List.of(new GameSet("amulet", "{}", 4, 9))),
            new Secret("0".repeat(64)),
            ContestStatus.OPEN,
            null,
            0,
            null,
            null,
            null,
            Contest.FORMAT);

    private Database database;
    private LiveResults results;

    @BeforeEach
    void open(@TempDir Path folder) {
        database = Database.sqlite(folder.resolve("contest.db")).migrate("contest", ContestDatabase.VERSION);
        database.change(transaction -> {
            new ContestTable(transaction.sql()).insert(contest);
            new EntryTable(transaction.sql()).insert(new Entry("e", "c", "bot", "nonce"));
        });
        results = new LiveResults(database, new SimpleMeterRegistry());
        results.record(List.of(new LiveResults.Dealt("e", "first", 0)));
        results.record(List.of(new LiveResults.Dealt("e", "second", 1)));
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void repeatedNewsChangesNothing() {
        for (int delivery = 0; delivery < 3; delivery++) {
            results.record(List.of(new LiveResults.Dealt("e", "first", 0)));
            results.record(List.of(new LiveResults.Ended("e", "first", Outcome.won(4, 2))));
            results.record(List.of(new LiveResults.Ended("e", "second", Outcome.LOST)));
        }
        assertBoard(2, 1, 0.125);
    }

    @Test
    void newsAfterClosingHasBegunChangesNothing() {
        database.change(transaction -> new ContestTable(transaction.sql()).beginClosing("c"));
        results.record(List.of(new LiveResults.Ended("e", "first", Outcome.won(2, 2))));

        assertBoard(0, 0, 0);
    }

    @Test
    void aGameThatIsNotTheEntrysOwnIsIgnored() {
        results.record(List.of(new LiveResults.Dealt("e", "a second copy", 0)));
        results.record(List.of(new LiveResults.Dealt("e", "past the end", 4)));
        results.record(List.of(new LiveResults.Ended("e", "a second copy", Outcome.won(2, 2))));
        results.record(List.of(new LiveResults.Ended("e", "past the end", Outcome.won(2, 2))));
        results.record(List.of(new LiveResults.Ended("another entry", "first", Outcome.won(2, 2))));

        assertBoard(0, 0, 0);
    }

    private void assertBoard(int played, int won, double score) {
        assertThat(database.<Leaderboard>read(sql -> new TallyTable(sql).leaderboard(contest))
                        .items())
                .extracting(Standing::played, Standing::won, Standing::score)
                .containsExactly(tuple(played, won, score));
    }
}
