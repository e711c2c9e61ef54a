package dev.yendor.rogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.rogue.amulet.Amulet;
import dev.yendor.rogue.grid.Move;
import dev.yendor.rogue.quest.Progress;
import dev.yendor.rogue.quest.Quest;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void theNearestMomentCountsAndWalkingToAndFroGainsNothing() {
        Amulet game = Amulet.fromSetup("0,0 4,0");

        assertThat(game.progress(List.of())).isZero();
        assertThat(game.progress(List.of(Move.DOWN, Move.LEFT))).isZero();
        assertThat(game.progress(List.of(Move.RIGHT, Move.LEFT, Move.RIGHT, Move.LEFT)))
                .isEqualTo(0.25);
        assertThat(game.progress(Collections.nCopies(4, Move.RIGHT))).isOne();
    }

    @Test
    void aQuestsDistanceIsTheLengthOfItsShortestWinAllTheWay() {
        Quest quest = Quest.generate(5, 3);
        ToDoubleFunction<Progress> distance = quest.distanceToWin();
        List<Move> win = quest.parseAll(quest.solve(quest.start()).commands());

        Progress now = quest.start();
        for (int turn = 0; turn < win.size(); turn++) {
            assertThat(distance.applyAsDouble(now)).isEqualTo(win.size() - turn);
            now = quest.play(now, win.get(turn)).state();
        }
        assertThat(distance.applyAsDouble(now)).isZero();
    }
}
