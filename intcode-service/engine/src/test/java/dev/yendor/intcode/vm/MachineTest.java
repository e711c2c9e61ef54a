package dev.yendor.intcode.vm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.intcode.Examples;
import dev.yendor.intcode.program.Program;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MachineTest {
    private static final String RUNNING_TOTAL = "3,20,1,20,21,21,4,21,1105,1,0";

    private final Host host = Host.with(new CodeCache(CodeCache.DEFAULT_BYTES));

    private Machine load(String program) {
        return Machine.load(Program.parse(program), Overflow.WRAP, host);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1101,3,4,0,4,0,99                       | 7          | 3
            2,7,8,0,4,0,99,-6,7                     | -42        | 3
            1107,-1,0,0,4,0,99                      | 1          | 3
            1108,5,6,0,4,0,99                       | 0          | 3
            1105,9,5,104,1,104,2,99                 | 2          | 3
            1106,9,0,104,1,99                       | 1          | 3
            109,1000,21101,2,3,-1,4,999,99          | 5          | 4
            4,99999999999,99                        | 0          | 2
            5,6,-1,104,8,99,0                       | 8          | 3
            11104,6,99                              | 6          | 2
            1102,4294967297,4294967297,0,4,0,99     | 8589934593 | 3
            """)
    void instructionsDoWhatTheRulesSayAndTheHaltIsAStep(String program, long output, long steps) {
        Run run = load(program).run(Budget.DEFAULT);
        assertThat(run.status()).isEqualTo(Status.HALTED);
        assertThat(run.output()).containsExactly(output);
        assertThat(run.steps()).isEqualTo(steps);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            104,1,42              | 2    | unknown opcode 42
            1105,1,5000           | 5000 | unknown opcode 0
            -1                    | 0    | unknown opcode -1
            3101,1,1,0            | 0    | unknown mode 3 for parameter 2 of 3101
            11101,1,1,0           | 0    | the target of 11101 is in immediate mode
            103,0                 | 0    | the target of 103 is in immediate mode
            109,-5,204,1          | 2    | read of the negative address -4
            1101,1,1,-1           | 0    | write to the negative address -1
            1105,1,-7             | 0    | jump to the negative address -7
            """)
    void aFaultNamesItsInstruction(String program, long address, String message) {
        Run run = load(program).run(Budget.DEFAULT);
        assertThat(run.status()).isEqualTo(Status.FAULT);
        assertThat(run.trap()).isEqualTo(new Trap(address, message));
    }

    @Test
    void overflowCanBeAFault() {
        Run run = Machine.load(Program.of(1101, Long.MAX_VALUE, 1, 0, 99), Overflow.FAULT, host)
                .run(Budget.DEFAULT);
        assertThat(run.trap()).isEqualTo(new Trap(0, "9223372036854775807 + 1 overflows 64 bits"));
    }

    @Test
    void aPausedInputCountsOnceWhenItCompletes() {
        Machine machine = load("3,0,4,0,99");
        assertThat(machine.run(Budget.DEFAULT).status()).isEqualTo(Status.NEEDS_INPUT);
        assertThat(machine.steps()).isZero();
        machine.feed(7);
        assertThat(machine.run(Budget.DEFAULT).output()).containsExactly(7);
        assertThat(machine.run(Budget.DEFAULT).status()).isEqualTo(Status.HALTED);
        assertThat(machine.steps()).isEqualTo(3);
    }

    @Test
    void anEndlessLoopStopsAtExactlyItsBudget() {
        Run run = load("1105,1,0").run(Budget.DEFAULT.withSteps(23_456_789));
        assertThat(run.status()).isEqualTo(Status.STEP_LIMIT);
        assertThat(run.steps()).isEqualTo(23_456_789);
    }

    @Test
    void aFloodStopsBeforeTheOutputThatIsOneTooMany() {
        Run run = load("104,7,1105,1,0").run(new Budget(1_000_000, 1_000));
        assertThat(run.status()).isEqualTo(Status.OUTPUT_LIMIT);
        assertThat(run.output()).hasSize(1_000);
        assertThat(run.steps()).isEqualTo(2_000);
    }

    @Test
    void theLastCellCanBeWrittenAndTheNextCannotAndMemoryIsReservedFirst() {
        var reserved = new AtomicLong();
        var small = new Host(new CodeCache(0), 1_000, reserved::addAndGet, () -> false);
        Machine machine = Machine.load(Program.parse("1101,1,2,999,1101,1,2,1000"), Overflow.WRAP, small);
        assertThat(machine.run(Budget.DEFAULT).status()).isEqualTo(Status.MEMORY_LIMIT);
        assertThat(machine.read(999)).isEqualTo(3);
        assertThat(reserved).hasValue(8_000);
    }

    @Test
    void aBreakpointStopsBeforeItsInstructionAndTheNextRunPassesIt() {
        Machine machine = load(RUNNING_TOTAL);
        var stops = new Stops(Set.of(0L, 6L), Set.of());
        assertThat(machine.run(Budget.DEFAULT, stops).status()).isEqualTo(Status.BREAKPOINT);
        assertThat(machine.run(Budget.DEFAULT, stops).status()).isEqualTo(Status.NEEDS_INPUT);
        machine.feed(5);
        assertThat(machine.run(Budget.DEFAULT, stops).output()).isEmpty();
        assertThat(machine.instructionPointer()).isEqualTo(6);
        assertThat(machine.run(Budget.DEFAULT, stops).output()).containsExactly(5);
        assertThat(machine.instructionPointer()).isZero();
    }

    @Test
    void aWatchStopsAfterTheWrite() {
        Machine machine = load(RUNNING_TOTAL);
        machine.feed(5);
        Run run = machine.run(Budget.DEFAULT, new Stops(Set.of(), Set.of(21L)));
        assertThat(run.watched()).isEqualTo(21);
        assertThat(machine.read(21)).isEqualTo(5);
        assertThat(machine.instructionPointer()).isEqualTo(6);
    }

    @Test
    void aRestoredMachineGoesOnWhereItStoppedAndZerosTakeNoRoom() {
        Machine machine = load(RUNNING_TOTAL);
        machine.write(5_000_000, -9);
        machine.feed(5, 6, 7);
        machine.run(Budget.DEFAULT.withSteps(4));
        byte[] snapshot = Snapshot.of(machine, bytes -> {});
        Machine restored = Snapshot.restore(snapshot, host);
        assertThat(restored.run(Budget.DEFAULT).output()).containsExactly(11, 18);
        assertThat(restored.steps()).isEqualTo(12);
        assertThat(restored.read(5_000_000)).isEqualTo(-9);
        assertThat(snapshot).hasSizeLessThan(300);
    }

    @Test
    void aMachineSeesNothingOfTheOneWhoseMemoryItTakes() {
        for (int run = 0; run < 3; run++) {
            Machine machine = load("1101,0,0,500000,4,400000,1101,7,7,400000,99");
            assertThat(machine.run(Budget.DEFAULT).output()).containsExactly(0);
            machine.release();
        }
    }

    @Test
    void anAbandonedRunEnds() {
        var asked = new AtomicInteger();
        var leaving = new Host(host.code(), 100, bytes -> {}, () -> asked.incrementAndGet() > 3);
        Machine machine = Machine.load(Program.parse("1105,1,0"), Overflow.WRAP, leaving);
        assertThatThrownBy(() -> machine.run(Budget.DEFAULT)).isInstanceOf(CancellationException.class);
        assertThat(machine.steps()).isLessThan(1_000_000);
    }

    @ParameterizedTest
    @CsvSource({"primes.asm, 1000000, 78498", "fibonacci.asm, 30, 832040"})
    void theExamplesAreRightBeforeAndAfterTheyAreCompiled(String example, long input, long answer) {
        for (int i = 0; i < 3; i++) {
            Machine machine = Machine.load(Examples.program(example), Overflow.WRAP, host);
            machine.feed(input);
            assertThat(machine.run(Budget.DEFAULT).output()).containsExactly(answer);
        }
        assertThat(host.code().regionsCompiled()).isPositive();
    }
}
