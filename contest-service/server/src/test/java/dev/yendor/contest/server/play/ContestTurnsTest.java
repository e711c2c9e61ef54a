package dev.yendor.contest.server.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.lineup.Secret;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestDatabase;
import dev.yendor.contest.server.store.ContestStatus;
import dev.yendor.store.Database;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContestTurnsTest {
    private final List<String> turns = new ArrayList<>();
    private final List<Contest> due = new ArrayList<>();
    private long now;

    @Test
    void anOwnerWithQuickGamesWaitsForOneSlowTurnAndThenHasItsOwnTime(@TempDir Path folder) {
        try (Database database =
                Database.sqlite(folder.resolve("contest.db")).migrate("contest", ContestDatabase.VERSION)) {
            var loop = new ContestTurns(database, "test", table -> due, this::play, () -> now);
            due.add(contestOf("slow"));
            IntStream.range(0, 50).forEach(turn -> loop.take());
            due.add(contestOf("quick"));
            turns.clear();

            IntStream.range(0, 22).forEach(turn -> loop.take());

            assertThat(turns.get(0)).isEqualTo("quick");
            assertThat(turns)
                    .filteredOn("slow"::equals)
                    .as("one in eleven, at ten times the cost")
                    .hasSize(2);
        }
    }

    private boolean play(Contest contest) {
        turns.add(contest.owner());
        now += contest.owner().equals("slow") ? 1000 : 100;
        return true;
    }

    private static Contest contestOf(String owner) {
        var lineup = new Lineup(List.of(new GameSet("amulet", "{}", 4, 9)));
        return new Contest(
                owner,
                owner,
                "cup",
                null,
                lineup,
                new Secret("0".repeat(64)),
                ContestStatus.OPEN,
                null,
                0,
                null,
                null,
                null,
                Contest.FORMAT);
    }
}
