package dev.yendor.intcode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import dev.yendor.intcode.assembly.Assembler;
import dev.yendor.intcode.program.Program;
import dev.yendor.intcode.scaffold.Outcome;
import dev.yendor.intcode.scaffold.Report;
import dev.yendor.intcode.scaffold.Scaffold;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;

/** Whatever a reader is given, it either reads it or refuses it with a place that is inside the text. */
class ReaderFuzzTest {
    @Property(seed = "1", tries = 3_000)
    void aProgramIsReadOrRefused(@ForAll("programs") String text) {
        readsOrRefuses(text, () -> {
            Program program = Program.parse(text);
            assertThat(Program.parse(program.toString())).isEqualTo(program);
        });
    }

    @Property(seed = "2", tries = 5_000)
    void assemblyIsReadOrRefused(@ForAll("sources") String text) {
        readsOrRefuses(text, () -> assertThat(Assembler.assemble(text).length()).isPositive());
    }

    @Property(seed = "3", tries = 300)
    void aDamagedSourceIsReadOrRefused(@ForAll @IntRange(max = 4_000) int at, @ForAll("sources") String damage) {
        String text = new StringBuilder(Examples.text("robot.asm"))
                .replace(at, at + at % 7, damage)
                .toString();
        readsOrRefuses(text, () -> assertThat(Assembler.assemble(text).length()).isPositive());
    }

    @Property(seed = "4", tries = 2_000)
    void aViewIsRefusedOrSolvedWithoutAFall(@ForAll("views") String text) {
        readsOrRefuses(
                text,
                () -> assertThat(Report.on(Scaffold.parse(text), new Report.Task(null, false, 20_000))
                                .outcome())
                        .isIn(Outcome.SOLVED, Outcome.UNSOLVABLE, Outcome.LIMIT));
    }

    @Provide
    Arbitrary<String> programs() {
        return textOf("1", "99", "-", "+", ",", ",", ",", " ", "\n", "\r", "9223372036854775807", "\uFEFF", "\0", "x");
    }

    @Provide
    Arbitrary<String> sources() {
        return textOf(("add |jnz |data |zero |call |mov |hlt|out |x|x:|y = |rb|[|]|[x]|[rb-1]|, |,|+|-|$|1|0x|999999|"
                        + "9223372036854775808|'|'a'|\"|\\|\"a\\n\"|;| |\n|\n|\n|\uD83D\uDE00")
                .split("\\|"));
    }

    @Provide
    Arbitrary<String> views() {
        return textOf("#", "##", "###", ".", "#.#", "\n", "\n#", "\r\n##", "^", "<", "X", " ");
    }

    private static Arbitrary<String> textOf(String... pieces) {
        return Arbitraries.frequencyOf(
                        Tuple.of(50, Arbitraries.of(pieces)),
                        Tuple.of(1, Arbitraries.strings().ofMaxLength(2)))
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }

    private static void readsOrRefuses(String text, Runnable reader) {
        try {
            reader.run();
        } catch (BadInputException refusal) {
            String[] lines = Text.normalize(text).split("\n", -1);
            for (Fault fault : refusal.faults()) {
                assertThat(fault.message()).isNotBlank();
                if (fault.line() != null) {
                    assertThat(fault.column()).isBetween(1, lines[fault.line() - 1].length() + 1);
                }
            }
        }
    }
}
