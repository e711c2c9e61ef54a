package dev.yendor.rogue.quest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.rogue.grid.Move;
import dev.yendor.rogue.grid.Square;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class QuestTest {
    private static final Quest SMALL = Quest.fromSetup("""
            #######
            #<.#..#
            #..#.##
            #....>#
            #######

            #######
            #<."..#
            #######
            #######
            #######""");

    @Test
    void wallsHideWhatIsBehindThemAndWhatWasSeenIsRemembered() {
        assertThat(SMALL.view(after("")).replace(' ', '_')).isEqualTo("""
                ####___
                #@.#___
                #..#___
                #...___
                ######_
                """);
        assertThat(SMALL.describe(after("")).stairsDown()).isNull();
        assertThat(SMALL.view(after("njlll")).lines()).containsSubsequence("#<.#..#", "#....@#");
    }

    @Test
    void aDiagonalStepMayNotCutACorner() {
        assertThat(SMALL.play(after("n"), Move.DOWN_RIGHT).refusal()).contains("corner");
        assertThat(SMALL.legalCommands(after(""))).containsExactly(Move.DOWN, Move.RIGHT, Move.DOWN_RIGHT);
    }

    @Test
    void onlyLeavingWithTheAmuletWins() {
        assertThat(SMALL.play(after(""), Move.ASCEND).refusal()).contains("without the amulet");
        assertThat(SMALL.view(after("njlll>lll"))).contains("#<..@.#");
        assertThat(SMALL.won(after("njlll>llhh<hhhky"))).isFalse();
        assertThat(SMALL.won(after("njlll>llhh<hhhky<"))).isTrue();
    }

    @Property(seed = "5", tries = 20)
    void sightBetweenFloorSquaresIsSymmetric(@ForAll long seed) {
        Level level = new Digger(new SplitMix64(seed)).dig('>');
        Map<Integer, BitSet> sights = new HashMap<>();
        for (int index = 0; index < level.width() * level.height(); index++) {
            var square = new Square(index % level.width(), index / level.width());
            if (!level.isWall(square.x(), square.y())) {
                sights.put(index, Sight.from(level, square));
            }
        }

        assertThat(sights.keySet())
                .allMatch(a -> sights.keySet().stream()
                        .allMatch(b -> sights.get(a).get(b) == sights.get(b).get(a)));
    }

    @Property(seed = "6", tries = 10)
    void theHintIsAsShortAsASearchOfTheWholeDungeonFinds(@ForAll long seed, @ForAll @IntRange(max = 150) int played) {
        Quest quest = Quest.fromSetup(Quest.generate(seed, 3).setup());
        List<Move> win = quest.parseAll(quest.solve(quest.start()).commands());
        Progress now = quest.start();
        for (Move move : win.subList(0, Math.min(played, win.size() - 1))) {
            now = quest.restore(quest.save(quest.play(now, move).state()));
        }

        assertThat(win).hasSizeGreaterThan(100);
        assertThat(quest.solve(now).commands()).hasSize(breadthFirst(quest, now));
    }

    @Test
    void stairsAreCutsInTheStage() {
        Stage stage = SMALL.stage(
                SMALL.start(), SMALL.parseAll(SMALL.solve(SMALL.start()).commands()));

        assertThat(stage.grid()).hasSize(10).allMatch(row -> row.matches("#[#.]+#"));
        assertThat(stage.path())
                .filteredOn(Stage.Step::cut)
                .extracting(Stage.Step::y)
                .containsExactly(6.5, 3.5);
    }

    @Test
    void versionOneNeverChanges() {
        assertThat(IntStream.range(0, 100)
                        .mapToObj(seed -> Quest.generate(seed, 3).setup())
                        .toList()
                        .hashCode())
                .isEqualTo(1520955545);
    }

    private static Progress after(String keys) {
        Progress now = SMALL.start();
        for (char key : keys.toCharArray()) {
            now = SMALL.play(now, SMALL.parse(String.valueOf(key))).state();
        }
        return now;
    }

    private static int breadthFirst(Quest quest, Progress start) {
        Set<List<?>> seen = new HashSet<>();
        List<Progress> frontier = List.of(start);
        int length = 0;
        for (; frontier.stream().noneMatch(quest::won); length++) {
            assertThat(frontier).isNotEmpty();
            frontier = frontier.stream()
                    .flatMap(now -> quest.legalCommands(now).stream()
                            .map(move -> quest.play(now, move).state()))
                    .filter(now -> seen.add(List.of(now.depth(), now.player(), now.amulet())))
                    .toList();
        }
        return length;
    }
}
