package dev.yendor.contracts.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameGeneratorTest {
    private static final GameOption SIZE = GameOption.integer("size", 1, 9, 3, "How large.");
    private static final GameOption DARK = GameOption.flag("dark", "Unlit.");

    private final GameType cave = new GameType() {
        @Override
        public String name() {
            return "cave";
        }

        @Override
        public String rules() {
            return "";
        }

        @Override
        public List<GameOption> options() {
            return List.of(SIZE, DARK);
        }

        @Override
        public int newestVersion() {
            return 2;
        }

        @Override
        public Game<?, ?> deal(long seed, OptionValues options, int version, Supervisor supervisor) {
            throw new BadInputException(Fault.of(seed == 0 ? NO_GAME : "other", "version " + version));
        }

        @Override
        public Game<?, ?> restore(String setup) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Optional<Encoding> encoding(OptionValues options) {
            return Optional.empty();
        }
    };

    @Test
    void aValueMayComeAsJsonOrAsText() {
        for (Object four : List.of(4, 4L, 4.0, "4", " 4 ", "4.0")) {
            OptionValues options =
                    GameGenerator.of(cave, Map.of("size", four, "dark", "True")).options();
            assertThat(options.integer(SIZE)).isEqualTo(4);
            assertThat(options.flag(DARK)).isTrue();
        }
        assertThat(GameGenerator.of(cave, Collections.singletonMap("size", null))
                        .options()
                        .integer(SIZE))
                .isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            size             | 10         | size: must be from 1 to 9, not 10
            size             | 4294967300 | size: must be from 1 to 9, not 4294967300
            size             | 1.5        | size: must be a whole number
            dark             | 1          | dark: must be true or false
            generatorVersion | 3          | generatorVersion: must be from 1 to 2, not 3
            sise             | 1          | sise: cave has no such option; its options are size, dark, generatorVersion
            """)
    void aBadOptionIsNamed(String name, String value, String message) {
        assertThatThrownBy(() -> GameGenerator.of(cave, Map.of(name, value))).hasMessage(message);
    }

    @Test
    void theGameIsAskedForTheVersionThatWasChosenOrElseItsNewest() {
        assertThatThrownBy(() ->
                        GameGenerator.of(cave, Map.of("generatorVersion", 1)).deal(1))
                .hasMessage("version 1");
        assertThatThrownBy(() -> GameGenerator.of(cave, Map.of()).tryDeal(1, Supervisor.NONE))
                .hasMessage("version 2");
        assertThat(GameGenerator.of(cave, Map.of()).tryDeal(0, Supervisor.NONE)).isEmpty();
    }
}
