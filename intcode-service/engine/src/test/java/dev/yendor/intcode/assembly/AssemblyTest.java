package dev.yendor.intcode.assembly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.intcode.Examples;
import dev.yendor.intcode.program.Program;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssemblyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            add [9], -2, [rb-1]                  | 21001,9,-2,-1
            IN [RB] ; a comment                  | 203,0
            top: jz [x+1], top~x: data $, x-top  | 1006,4,0,3,3
            data "a;\\n", 'b', -0x10~zero 2      | 97,59,10,98,-16,0,0
            SIZE = 2~zero SIZE~out SIZE+SIZE     | 0,0,104,4
            call f~f: mov 5, [0]~ret~jmp f       | 21101,7,0,0,1105,1,7,1101,5,0,0,2105,1,0,1105,1,7
            data -9223372036854775808            | -9223372036854775808
            """)
    void sourceBecomesTheProgramThatItSpells(String source, String program) {
        assertThat(Assembler.assemble(source.replace('~', '\n'))).hasToString(program);
    }

    @Test
    void everyFaultIsReportedWithItsLineAndColumn() {
        String source = """
                a: add 1, 2, 3
                   jnz 1, nowhere
                a: nop
                   nop
                   out 1, 2
                   mul 1
                   data "open
                   out [rb+1
                   zero -1
                   out 12x
                """;
        assertThat(catchThrowableOfType(BadInputException.class, () -> Assembler.assemble(source))
                        .faults())
                .extracting(fault -> fault.line() + ":" + fault.column() + " " + fault.code())
                .containsExactly(
                        "1:14 immediate-target",
                        "2:11 unknown-name",
                        "3:1 duplicate-name",
                        "4:4 unknown-instruction",
                        "5:9 operand-count",
                        "6:9 operand-count",
                        "7:9 unclosed-quote",
                        "8:13 syntax",
                        "9:9 bad-count",
                        "10:8 bad-number");
    }

    @Test
    void theDisassemblerFollowsJumpsAndCallsAndLeavesTheRestAsData() {
        Program program = Assembler.assemble("""
                   call f
                   hlt
                   data 1, 0, 0, 0, "Hello!\\n"
                f: add [x], 1, [$+5]
                   out 0
                   ret
                x: zero 7
                """);
        assertThat(Disassembler.disassemble(program).lines())
                .extracting(line -> line.address() + " " + line.label() + " " + line.text())
                .containsExactly(
                        "0 null add L7, 0, [rb]",
                        "4 null jnz 1, L19",
                        "7 L7 hlt",
                        "8 null data 1, 0, 0, 0",
                        "12 null data \"Hello!\\n\"",
                        "19 L19 add [D28], 1, [L23+1]",
                        "23 L23 out 0",
                        "25 null jnz 1, [rb]",
                        "28 D28 zero 7");
    }

    @Test
    void thePausedInstructionIsShownEvenInsideAnother() {
        assertThat(Disassembler.disassemble(Program.of(1101, 104, 7, 0, 99), 1).lines())
                .anyMatch(line -> line.address() == 1 && line.text().equals("out 7"));
    }

    @Property(seed = "5", tries = 2_000)
    void anyProgramSurvivesTheRoundTrip(@ForAll("cells") List<Long> cells) {
        Program program = Program.of(cells.stream().mapToLong(Long::longValue).toArray());
        assertThat(Assembler.assemble(Disassembler.disassemble(program).source()))
                .isEqualTo(program);
    }

    @Provide
    Arbitrary<List<Long>> cells() {
        return Arbitraries.oneOf(
                        Arbitraries.of(1L, 1101L, 21101L, 22207L, 1105L, 1006L, 2106L, 204L, 1104L, 3L, 109L, 0L, 99L),
                        Arbitraries.longs().between(-2, 40),
                        Arbitraries.of(34L, 92L, 10L, 59L, 39L, 32L),
                        Arbitraries.longs())
                .list()
                .ofMinSize(1)
                .ofMaxSize(60);
    }

    @Test
    void theRobotAndTheLongestProgramSurviveTheRoundTrip() {
        for (Program program : List.of(Examples.program("robot.asm"), Program.of(new long[Assembler.MOST_CELLS]))) {
            assertThat(Assembler.assemble(Disassembler.disassemble(program).source()))
                    .isEqualTo(program);
        }
    }
}
