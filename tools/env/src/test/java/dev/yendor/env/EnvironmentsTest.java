package dev.yendor.env;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.game.GameTypes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EnvironmentsTest {
    @TempDir
    Path folder;

    static Stream<String> seededGames() {
        return GameTypes.installed().all().stream().filter(GameType::isSeeded).map(GameType::name);
    }

    @ParameterizedTest
    @MethodSource("seededGames")
    void everyGameIsAnEnvironmentThatItsOracleWinsAndASnapshotGoesOnInAnother(String game) throws IOException {
        Trainer first = new Trainer(folder, game, null).reset(3);
        Trainer second = new Trainer(folder, game, null).restore(first.batch.save(0));

        assertThat(second.observation()).isEqualTo(first.observation());
        assertThat(second.playOracle()).isPositive().isEqualTo(first.playOracle());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/snapshots-0.1.0.csv")
    void aReleasedSnapshotLooksAndGoesOnAsItDid(String game, String flags, String snapshot, long checksum, long win)
            throws IOException {
        Trainer trainer =
                new Trainer(folder, game, flags).restore(Base64.getDecoder().decode(snapshot));
        var sum = new CRC32();
        sum.update(trainer.observation());

        assertThat(sum.getValue()).isEqualTo(checksum);
        assertThat(trainer.playOracle()).isEqualTo(win);
    }

    @Test
    void aHiddenAdventureShowsOnlyTheItemsOfItsFirstRoomAndIsAnotherKind() throws IOException {
        Trainer hidden = new Trainer(folder, "adventure", "--hidden=True").reset(3);
        Trainer open = new Trainer(folder, "adventure", null).reset(3);

        assertThat(itemsBeyondRoomZero(hidden.observation())).isZero();
        assertThat(itemsBeyondRoomZero(open.observation())).isPositive();
        assertThatThrownBy(() -> open.restore(hidden.batch.save(0))).hasMessageContaining("hidden");
    }

    @Test
    void aWalkersArrayMarksThePlayerAndTheBlocks() throws IOException {
        assertThat(new Trainer(folder, "walker", "--map=é#\np").reset(0).observation())
                .containsExactly(0, 0, 1, 0, 0, 1, 0, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            adventure | --min-lenth=4   | min_lenth: adventure has no such option; its options are hidden, min_length, max_length
            adventure | --min-length 51 | min_length: must be from 0 to 50, not 51
            maze      | --x=1.5         | x: maze has no such option; its options are difficulty, width, height, layers
            maze      | --layers=colour | layers: give at least one of [color, depth
            scene     | --max-turns=0   | max_turns: must be at least 1, not 0
            chess     |                 | game: The games are adventure,
            """)
    void whatIsWrongIsNamedAsPythonSpellsIt(String game, String flags, String message) {
        assertThatThrownBy(() -> new Trainer(folder, game, flags)).hasMessageStartingWith(message);
    }

    private static int itemsBeyondRoomZero(byte[] table) {
        return IntStream.range(0, 26)
                .flatMap(item -> IntStream.range(1, 10).map(room -> table[37 * item + room]))
                .sum();
    }
}
