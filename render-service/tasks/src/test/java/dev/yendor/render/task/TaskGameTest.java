package dev.yendor.render.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.render.raycast.Layer;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TaskGameTest {
    @ParameterizedTest
    @EnumSource
    void aGameSavedAtEveryTurnGoesAsOneThatNeverStopped(Task task) {
        TaskGame game = TaskGame.fromSetup(task.deal(4, Long.MIN_VALUE).setup());
        Episode unbroken = task.course(4, Long.MIN_VALUE).start();
        var oracle = new Oracle();
        TaskGame.State state = game.start();
        while (!unbroken.isOver()) {
            Command command = Policy.NOISY.player(oracle, 5).choose(unbroken);
            assertThat(Policy.NOISY.player(new Oracle(), 5).choose(game.episode(state)))
                    .isEqualTo(command);
            unbroken.step(command);
            state = game.restore(game.save(game.play(state, command).state()));
        }
        assertThat(game.episode(state).save()).isEqualTo(unbroken.save()).hasSizeLessThan(1500);
        assertThat(Plays.picture(game.episode(state), Layer.COLOR)).isEqualTo(Plays.picture(unbroken, Layer.COLOR));
        assertThat(game.won(state)).isEqualTo(unbroken.isWon());
    }

    @Test
    void aHintWinsEvenALevelThatTheOracleLoses() {
        long seed = 305;
        assertThat(Plays.toTheEnd(Task.DEFEND.course(5, seed).start(), Policy.ORACLE, 0)
                        .isLost())
                .isTrue();
        TaskGame game = Task.DEFEND.deal(5, seed);
        TaskGame.State state = game.start();
        for (Command command : game.parseAll(game.solve(state).commands())) {
            state = game.play(state, command).state();
        }
        assertThat(game.won(state)).isTrue();
    }

    @Test
    void runningOutOfTurnsLoses() {
        TaskGame game = Task.TARGET.deal(1, 1);
        TaskGame.State state = game.start();
        for (int turn = 0; turn < game.turnLimit().orElseThrow(); turn++) {
            assertThat(game.lost(state)).isFalse();
            state = game.play(state, Command.WAIT).state();
        }
        assertThat(game.lost(state)).isTrue();
        assertThat(game.legalCommands(state)).isEmpty();
        assertThat(game.play(state, Command.FIRE).applied()).isFalse();
        assertThat(game.solve(state)).isEqualTo(Solution.UNWINNABLE);
    }

    @Test
    void theViewTellsNothingOfTheLevel() {
        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed -> Task.KEYS.deal(3, seed))
                        .map(game -> game.view(game.start())))
                .containsOnly("keys, difficulty 3\nHealth 100  Ammo 24  Keys 0  Kills 0\nTurns left 1000\n");
    }

    @Test
    void aDamagedStateIsRefusedOrElsePlaysWithoutHarm() {
        Course course = Task.GAUNTLET.course(4, 2);
        byte[] saved = Plays.forTurns(course.start(), Policy.ORACLE, 0, 120).save();
        int refused = 0;
        for (int bit = 0; bit < saved.length * Byte.SIZE; bit += 5) {
            byte[] damaged = saved.clone();
            damaged[bit / Byte.SIZE] ^= (byte) (1 << bit % Byte.SIZE);
            try {
                Plays.picture(Plays.forTurns(course.restore(damaged), Policy.NOISY, bit, 3), Layer.COLOR);
            } catch (BadInputException refusal) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
        assertThatThrownBy(() -> course.restore(Arrays.copyOf(saved, saved.length - 1)))
                .isInstanceOf(BadInputException.class);
    }
}
