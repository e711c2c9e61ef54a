package dev.yendor.rogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.game.Baselines;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.rogue.amulet.Amulet;
import dev.yendor.rogue.grid.Move;
import dev.yendor.rogue.grid.Square;
import dev.yendor.rogue.quest.Progress;
import dev.yendor.rogue.quest.Quest;
import dev.yendor.rogue.walker.Walker;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What makes these games fit to test an agent on. */
class FitnessTest {
    @Test
    void everyBitOfTheSeedChangesTheQuest() {
        assertThat(IntStream.rangeClosed(0, 64)
                        .mapToObj(bit ->
                                Quest.generate(bit == 64 ? 0 : 1L << bit, 1).setup()))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyBitOfTheSeedChangesNearlyEveryAmuletBoard() {
        for (int bit = 0; bit < 64; bit++) {
            long flip = 1L << bit;
            assertThat(LongStream.range(0, 100)
                            .filter(seed -> Amulet.generate(seed)
                                    .setup()
                                    .equals(Amulet.generate(seed ^ flip).setup())))
                    .hasSizeLessThan(3);
        }
    }

    @Test
    void aQuestsCaptionSaysAllThatItsStateHasBesideTheMap() {
        Quest quest = Quest.generate(3, 2);
        Progress now = quest.start();
        for (String command : quest.solve(now).commands()) {
            Quest.QuestState seen = quest.describe(now);
            assertThat(quest.caption(now))
                    .isEqualTo("Level " + seen.level() + " of 2. You " + (seen.hasAmulet() ? "hold" : "do not hold")
                            + " the amulet. You are at " + seen.player().inWords() + "."
                            + place("Stairs up", seen.stairsUp())
                            + place("Stairs down", seen.stairsDown())
                            + place("Amulet", seen.amulet()));
            now = quest.play(now, quest.parse(command)).state();
        }
    }

    @Test
    void aWalkersCaptionFollowsItOffTheMap() {
        assertThat(Walker.parse("p", 1).caption(new Square(-2, 0))).isEqualTo("You are at (-2, 0), outside the map.");
    }

    @Test
    void theRulesNameEveryCommand() {
        for (Move move : Move.values()) {
            assertThat(Quest.RULES).contains(move.toString());
        }
        Move.STRAIGHT.forEach(move -> assertThat(Amulet.RULES).contains(move.toString()));
    }

    @Test
    void theRandomPlayerPicksEvenlyAmongTheLegalCommands() {
        Amulet corner = Amulet.fromSetup("0,0 1,0");

        assertThat(LongStream.range(0, 1000)
                        .filter(seed ->
                                Baselines.of(corner, seed, 1, Supervisor.NONE).random() != null)
                        .count())
                .isBetween(450L, 550L);
    }

    private static String place(String name, Square square) {
        return square == null ? "" : " " + name + ": (" + square.x() + ", " + square.y() + ").";
    }
}
