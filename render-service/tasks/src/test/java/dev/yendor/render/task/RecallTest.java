package dev.yendor.render.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.task.mission.Prizes;
import dev.yendor.render.task.mission.Recall;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecallTest {
    private static Episode withAnswer(int difficulty, int right, long seed) {
        return Course.of(Recall.deal(difficulty, right, new SplitMix64(seed)), new Prizes(0, 0, 0), 900)
                .start();
    }

    /** So a player without memory acts alike in each, takes the same exit, and wins just one of them. */
    @Test
    void onceTheCueIsGoneNothingTellsTheAnswersApart() {
        var oracle = new Oracle();
        for (int difficulty = 1; difficulty <= Task.HARDEST; difficulty++) {
            List<Episode> twins = new ArrayList<>();
            for (int right = 0; right < Recall.exits(difficulty); right++) {
                twins.add(withAnswer(difficulty, right, difficulty));
            }
            assertThat(twins.stream().map(twin -> Arrays.toString(Plays.picture(twin, Layer.COLOR))))
                    .doesNotHaveDuplicates();

            // Each reacts to its own cue in its own way, as if to leave itself a note.
            for (int i = 0; i < twins.size(); i++) {
                while (twins.get(i).turn() < Recall.CUE_TURNS) {
                    twins.get(i).step(Command.ALL.get(3 + i));
                }
            }
            Episode first = twins.get(0);
            while (!first.isOver()) {
                for (Episode twin : twins) {
                    assertThat(Arrays.equals(twin.save(), first.save())).isTrue();
                    assertThat(Arrays.equals(Plays.picture(twin, Layer.COLOR), Plays.picture(first, Layer.COLOR)))
                            .isTrue();
                }
                Command command = oracle.choose(first);
                twins.forEach(twin -> twin.step(command));
            }
            assertThat(first.isWon()).isTrue();
            assertThat(twins.subList(1, twins.size())).allMatch(Episode::isLost);
        }
    }
}
