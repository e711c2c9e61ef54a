package dev.yendor.adventure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.yendor.adventure.world.ArgumentForm;
import dev.yendor.adventure.world.Command;
import dev.yendor.adventure.world.State;
import dev.yendor.adventure.world.WorldPlan;
import dev.yendor.contracts.game.GameStep;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.stage.Stage;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdventureTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PQ                  | Q is not in this room
            PW PW               | W is already in your hands
            PW PX PY PZ         | your hands are too full to take Z
            DW                  | you are not holding W
            G3                  | room 3 needs its key, D, in your hands
            PA G0               | you are already in that room
            PW CWW              | an item cannot be combined with itself
            PW CWX              | you are not holding X
            PW PY CWY           | no recipe joins those two
            PW PX CXW PY PZ CYZ | that would make Q, which already exists
            """)
    void anImpossibleCommandSaysWhy(String commands, String reason) {
        List<GameStep> steps = new Adventure(Worlds.of("AWXYZ", 3, "WXQ", "YZQ"))
                .judge(List.of(commands.split(" ")))
                .steps();

        assertThat(steps.subList(0, steps.size() - 1)).allMatch(GameStep::applied);
        assertThat(steps.get(steps.size() - 1).reason()).isEqualTo(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "px,PX",
        "Pick up X,PX",
        "take  e,PE",
        "drop r,DR",
        "d r,DR",
        "combine x y,CXY",
        "co o,COO",
        "go to 3,G3",
        "GO 9,G9"
    })
    void longFormsMeanTheSameAsShortOnes(String text, String shortForm) {
        assertThat(Command.parse(text)).hasToString(shortForm);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "Q", "G11", "GA", "go", "P1", "PXY", "CX", "CXYZ", "P[", "Pé", "take", "drop", "go to", "G٣"
            })
    void aMalformedCommandRefusesTheWholeList(String text) {
        assertThatThrownBy(() -> new Adventure(Worlds.of("J", 1)).judge(List.of("PJ", text)))
                .hasMessageStartingWith("commands[1]: '" + text + "' is not a command");
    }

    @Test
    void nothingUndoesAWin() {
        Judgement judgement = new Adventure(Worlds.of("AJ", 2)).judge(List.of("PA", "PJ", "G9", "DJ", "G0"));

        assertThat(judgement.won()).isTrue();
        assertThat(judgement.wonAtTurn()).isEqualTo(3);
    }

    @Test
    void anInvalidWorldHasEveryFaultPlaced() {
        var plan = new WorldPlan(Arrays.asList("XY", "x", "3", null), List.of("ABX", "CDE", "DCF", "AB"), 27);

        assertThat(catchThrowableOfType(BadInputException.class, plan::check).faults())
                .extracting(fault -> fault.field() + " " + fault.code())
                .containsExactly(
                        "rooms bad-rooms",
                        "rooms[1] duplicate-item",
                        "rooms[2] bad-item",
                        "rooms[3] bad-item",
                        "recipes[0] product-placed",
                        "recipes[2] conflicting-recipes",
                        "recipes[3] bad-recipe",
                        "capacity bad-capacity");
    }

    @Test
    void theViewShowsTheWholeWorld() {
        var adventure = new Adventure(Worlds.of("BKLMNOP/Y/////Z", 2, "YZJ"));
        State state = adventure.play(adventure.start(), Command.parse("PB")).state();

        assertThat(adventure.view(state)).isEqualTo("""
                +-----------+-----------+-----------+-----------+-----------+
                | 0 @       | 1         | 2         | 3         | 4         |
                | K L M N O | Y         |           |           |           |
                | P         |           |           |           |           |
                +----[A]----+----   ----+----[C]----+----[D]----+----[E]----+
                |                                                           |
                +----[F]----+----[G]----+----[H]----+----[I]----+----[J]----+
                | 5         | 6         | 7         | 8         | 9 goal    |
                |           | Z         |           |           |           |
                +-----------+-----------+-----------+-----------+-----------+
                Room 0:  K L M N O P
                Hands:   B (1 of 2)
                Recipes: Y+Z=J
                """);
    }

    @Test
    void theStoredFormsAreFixed() {
        Adventure adventure = Adventure.fromSetup("BY,J,,,,,,,,,1,BYZ,2", 10);
        State state = adventure.restore("1-fafffffff1ffffffffffffff0f");

        assertThat(adventure.describe(state).toString()).contains("room=1, held=B, rooms=[Y, J,");
        assertThat(adventure.save(state)).isEqualTo("1-fafffffff1ffffffffffffff0f");
        assertThat(adventure.setup()).isEqualTo("BY,J,,,,,,,,,1,BYZ,2");
    }

    @Test
    void theStageKeepsToTheFloorAndEndsInRoomNine() {
        var adventure = new Adventure(Worlds.of("ABCDEFGHIKLMNOPQRSTUVWX/YZ", 2, "YZJ"));
        Stage stage =
                adventure.stage(adventure.start(), adventure.parseAll(List.of("PB G1 DB PZ G4 PY CYZ G9".split(" "))));

        for (int i = 1; i < stage.path().size(); i++) {
            Stage.Step from = stage.path().get(i - 1);
            Stage.Step to = stage.path().get(i);
            for (double part = 0; part <= 1; part += 0.01) {
                String row = stage.grid().get((int) (from.y() + (to.y() - from.y()) * part));
                assertThat(row.charAt((int) (from.x() + (to.x() - from.x()) * part)))
                        .isEqualTo('.');
            }
        }
        assertThat(stage.props())
                .allMatch(prop -> stage.grid().get((int) prop.y()).charAt((int) prop.x()) == '.');
        assertThat(stage.props())
                .filteredOn(prop -> "B".equals(prop.text()))
                .extracting(prop -> prop.until() == null)
                .containsExactly(false, true);
        assertThat(stage.path().get(stage.path().size() - 1)).matches(end -> end.x() > 17 && end.y() > 9);
    }

    @Property(seed = "1", tries = 500)
    void anyTextIsAWorldOrARefusal(@ForAll @Size(min = 9, max = 15) List<@From("argument") String> args) {
        try {
            ArgumentForm form = ArgumentForm.parse(args);
            assertThat(ArgumentForm.parse(ArgumentForm.of(form.world())).world().plan())
                    .isEqualTo(form.world().plan());
        } catch (BadInputException refusal) {
            assertThat(refusal.faults()).isNotEmpty();
        }
    }

    @Provide
    Arbitrary<String> argument() {
        return Arbitraries.frequencyOf(
                Tuple.of(12, Arbitraries.just("")),
                Tuple.of(3, Arbitraries.of("0", "1", "2", "999999999", "-1", "XYZ", "a b")),
                Tuple.of(1, Arbitraries.strings().ofMaxLength(4)));
    }
}
