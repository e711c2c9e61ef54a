package dev.yendor.contest.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.score.Leaderboard;
import dev.yendor.contest.score.Scoreboard;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeaderboardCsvTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1          | '=1+1
            +49           | '+49
            -x            | '-x
            @SUM(A1)      | '@SUM(A1)
            a;=1+1        | a;'=1+1
            a-b, "quoted" | a-b, "quoted"
            """)
    void aNameStaysText(String name, String cell) throws IOException {
        Leaderboard board =
                new Scoreboard(new Lineup(List.of(new GameSet("amulet", "{}", 4, 9))), false).rank(Map.of("e", name));

        List<CSVRecord> rows =
                CSVParser.parse(LeaderboardCsv.of(board), CSVFormat.RFC4180).getRecords();

        assertThat(rows).map(row -> row.get(1)).containsExactly("name", cell, "oracle", "random");
        assertThat(rows).allMatch(row -> row.size() == 11);
    }
}
