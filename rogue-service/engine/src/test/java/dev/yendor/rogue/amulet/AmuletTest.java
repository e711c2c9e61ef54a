package dev.yendor.rogue.amulet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.stage.Stage;
import dev.yendor.rogue.grid.Move;
import dev.yendor.rogue.grid.Square;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AmuletTest {
    @Test
    void theAmuletIsUniformOverTheOtherSquares() {
        Map<Integer, Long> counts = IntStream.range(0, 79_000)
                .mapToObj(Amulet::generate)
                .map(game -> game.view(game.start()).replace("\n", ""))
                .collect(Collectors.groupingBy(
                        board -> Math.floorMod(board.indexOf('"') - board.indexOf('@'), 80), Collectors.counting()));

        assertThat(counts).hasSize(79).doesNotContainKey(0);
        assertThat(counts.values()).allMatch(count -> count > 850 && count < 1150);
    }

    @Test
    void edgesHoldAndTheWinningBoardShowsOnlyThePlayer() {
        Amulet game = Amulet.fromSetup("15,0 14,1");
        Square at = game.start();
        assertThat(game.legalCommands(at)).containsExactly(Move.DOWN, Move.LEFT);

        for (Move move : game.parseAll(List.of("w", "Right", "s", " left "))) {
            assertThat(game.won(at)).isFalse();
            at = game.play(at, move).state();
        }

        assertThat(game.won(at)).isTrue();
        assertThat(game.view(at)).isEqualTo("""
                ................
                ..............@.
                ................
                ................
                ................
                """);
    }

    @Test
    void theStageMergesStraightRunsBevelsCornersAndEndsFacingTheAmulet() {
        Amulet game = Amulet.fromSetup("0,0 5,2");

        Stage stage =
                game.stage(game.start(), game.parseAll(game.solve(game.start()).commands()));

        assertThat(stage.path())
                .extracting(step -> step.x() + "," + step.y())
                .containsExactly("3.5,3.5", "3.5,5.05", "3.95,5.5", "7.5,5.5");
        assertThat(stage.props()).containsExactly(new Stage.Prop(8.5, 5.5, "amulet", null, null, null));
    }

    @Test
    void versionOneNeverChanges() {
        assertThat(Amulet.generate(5).setup()).isEqualTo("10,3 13,0");
    }
}
