package dev.yendor.rogue.walker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.rogue.grid.Move;
import dev.yendor.rogue.grid.Square;
import java.util.Collections;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalkerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ####/#_p#/#/####  | d        | ####/#__#/#_p/####/
            ####/#_p#/#/####/ | rulll    | ####/#p_#/#/####/
            p.x               | rr       | _.p/
            p#                | ll       | _#/
            p#                | urrdl    | _#/
            p#                | urdl     | _#/
            p#/___            | lllddrrrrru | _#/__p/
            p//               | d        | _/p/
            😀p#😀            | rurrdl   | 😀_#p/
            """)
    void theViewFollowsThePlayerInAndOutOfBounds(String map, String moves, String view) {
        Walker walker = Walker.fromSetup(
                Walker.parse(map.replace('/', '\n').replace('_', ' '), 10).setup());
        Square at = walker.start();
        for (String move : moves.split("")) {
            at = walker.play(at, walker.parse(move)).state();
        }

        assertThat(walker.view(at)).isEqualTo(view.replace('/', '\n').replace('_', ' '));
    }

    @Test
    void lineEndsAndAMarkMakeNoDifference() {
        assertThat(Walker.parse("\uFEFF#\r\np\r#", 3).setup())
                .isEqualTo(Walker.parse("#\np\n#\n", 3).setup());
    }

    @ParameterizedTest
    @CsvSource({
        "'',no-player,,",
        "#P,no-player,,",
        "p/#p,multiple-players,2,2",
        "#\tp,map-tab,1,2",
        "p###,map-too-large,1,4",
        "p///#,map-too-large,4,1"
    })
    void aBadMapIsRefusedAtItsFault(String map, String code, Integer line, Integer column) {
        assertThat(catchThrowableOfType(BadInputException.class, () -> Walker.parse(map.replace('/', '\n'), 3))
                        .faults())
                .singleElement()
                .extracting(Fault::code, Fault::line, Fault::column)
                .containsExactly(code, line, column);
    }

    @Property(seed = "4", tries = 300)
    void anyTextAroundAPlayerIsShownAsItIsOrRefused(
            @ForAll @StringLength(max = 8) String before, @ForAll @StringLength(max = 8) String after) {
        String map = "#" + before + "p" + after + "#\n";
        try {
            Walker walker = Walker.fromSetup(Walker.parse(map, 100).setup());
            assertThat(walker.view(walker.start())).isEqualTo(Text.normalize(map));
        } catch (BadInputException refusal) {
            assertThat(before + after).containsPattern("[p\t\\p{Cs}]");
        }
    }

    @Test
    void theStageIsWalledAroundAWalkThatLeavesTheMap() {
        Walker walker = Walker.parse("p#", 10);

        Stage stage = walker.stage(walker.start(), Collections.nCopies(30, Move.LEFT));

        assertThat(stage.grid().get(12)).isEqualTo("#" + ".".repeat(42) + "#" + ".".repeat(10) + "#");
        assertThat(stage.path()).extracting(Stage.Step::x).containsExactly(42.5, 12.5);
    }
}
