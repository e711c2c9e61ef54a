package dev.yendor.cli.intcode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.cli.Yendor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntcodeCommandTest {
    private static final String RUNNING_TOTAL = "3,20,1,20,21,21,4,21,1105,1,0";

    @TempDir
    Path folder;

    private record Result(int status, String out, String err) {}

    private Result yendor(String command, String program, String typed, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("program.txt"), program);
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        InputStream realIn = System.in;
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        System.setIn(new ByteArrayInputStream(typed.getBytes(UTF_8)));
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
        try {
            int status = Yendor.run(Stream.concat(Stream.of("intcode", command, file.toString()), Stream.of(options))
                    .toArray(String[]::new));
            return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
        } finally {
            System.setIn(realIn);
            System.setOut(realOut);
            System.setErr(realErr);
        }
    }

    @Test
    void runReadsItsOptionFirstThenStandardInputAndFailsWhenThatEnds() throws IOException {
        Result result = yendor("run", RUNNING_TOTAL, "2, 3\r\n\n4", "--input", "-1", "--patch", "21=100");
        assertThat(result.out()).isEqualTo("99\n101\n104\n108\n");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("wants input at address 0");
    }

    @Test
    void inAsciiModeLinesGoInAndTextComesOut() throws IOException {
        assertThat(yendor("run", "3,0,4,0,3,0,4,0,104,500,99", "a\r\n", "--ascii"))
                .isEqualTo(new Result(0, "a\n500\n", ""));
    }

    @Test
    void aFaultIsANoAndABadProgramIsBadInput() throws IOException {
        assertThat(yendor("run", "104,1,42", ""))
                .isEqualTo(new Result(1, "1\n", "yendor: at address 2: unknown opcode 42\n"));
        Result bad = yendor("run", "1,x", "");
        assertThat(bad.status()).isEqualTo(2);
        assertThat(bad.err()).contains("program.txt: line 1, column 3");
    }

    @Test
    void inputMayBePastedAndCellsArePeekedWhereverItStops() throws IOException {
        Result result = yendor("run", RUNNING_TOTAL, "", "--input", "[1, 2]", "--peek", "20, 21");
        assertThat(result.out()).isEqualTo("1\n3\n2\n3\n");
        assertThat(yendor("run", "1101,2,3,0,42", "", "--peek", "0").out()).isEqualTo("5\n");
    }

    @Test
    void aWrapIsWarnedOfOnceUnlessItWasAskedFor() throws IOException {
        String twice = "1102,4294967296,4294967296,0,1102,4294967296,4294967296,0,4,0,99";
        Result result = yendor("run", twice, "");
        assertThat(result.out()).isEqualTo("0\n");
        assertThat(result.err()).hasLineCount(1).contains("address 0: mul: 4294967296 * ", "--overflow fault");
        assertThat(yendor("run", twice, "", "--overflow", "wrap").err()).isEmpty();
    }

    @Test
    void bytesGoInAndOutUnchanged() throws IOException {
        assertThat(yendor("run", "3,0,4,0,3,0,4,0,104,256,99", "\u00e9", "--bytes")
                        .out())
                .isEqualTo("\u00e9256\n");
    }

    @Test
    void aMachineStoppedByItsMemoryGoesOnWithMore() throws IOException {
        String saved = folder.resolve("saved").toString();
        String far = "104,1,1101,1,2,2000,4,2000,99";
        Result stopped = yendor("run", far, "", "--max-cells", "1000", "--save", saved);
        assertThat(stopped.status()).isEqualTo(1);
        assertThat(stopped.err()).contains("--max-cells");
        assertThat(yendor("run", far, "", "--resume", saved)).isEqualTo(new Result(0, "3\n", ""));
    }

    @Test
    void aSavedMachineGoesOnAndADamagedOrForeignOneIsRefused() throws IOException {
        Path saved = folder.resolve("saved");
        assertThat(yendor("run", RUNNING_TOTAL, "5", "--save", saved.toString()).status())
                .isZero();
        assertThat(yendor("run", RUNNING_TOTAL, "2", "--resume", saved.toString(), "--max-steps", "3")
                        .out())
                .isEqualTo("7\n");
        assertThat(yendor("run", "99", "", "--resume", saved.toString()).err()).contains("another program");
        Files.write(saved, Arrays.copyOf(Files.readAllBytes(saved), 40));
        assertThat(yendor("run", RUNNING_TOTAL, "", "--resume", saved.toString())
                        .err())
                .contains("cut short");
    }

    @Test
    void aNetworkPrintsItsAnswersOrItsDeadlock() throws IOException {
        String digits = "3,20,3,21,1002,21,10,21,1,20,21,21,4,21,99";
        assertThat(yendor("network", digits, "", "--ring", "3,1,2", "--input", "7", "--best")
                        .out())
                .isEqualTo("3,2,1\n7321\n");
        assertThat(yendor("network", "104,255,104,1,104,8,3,20,1105,1,6", "", "--packets", "2")
                        .out())
                .isEqualTo("8\n8\n");
        Result stuck = yendor("network", "3,9,1105,1,0", "", "--ring", "1,2");
        assertThat(stuck.status()).isEqualTo(1);
        assertThat(stuck.err()).contains("deadlock", "machines 0, 1");
    }

    @Test
    void aProgramThatStartsWithACommentIsNoView() throws IOException {
        assertThat(yendor("scaffold", "# a camera\n104,94,104,35,104,10,99", "").out())
                .containsPattern("Route +R,1\n");
    }

    @Test
    void scaffoldTakesAViewAndSaysNoToRoutinesThatFall() throws IOException {
        assertThat(yendor("scaffold", "^##\n", "").out()).containsPattern("Route +R,2\n");
        Result fell = yendor("scaffold", "^##\n", "", "--main", "A", "-A", "R,3");
        assertThat(fell.status()).isEqualTo(1);
        assertThat(fell.out()).contains("falls off at 3,0");
    }

    @Test
    void theDebuggerStopsWhereItIsTold() throws IOException {
        String typed = "break 6\ninput 5\ncontinue\nmemory 21\nset 21 9\nstep\nbogus\nwatch 20\ni 1\nc\nquit\nstep\n";
        assertThat(yendor("debug", RUNNING_TOTAL, typed).out()).isEqualTo("""
                >      0  in [20]
                breakpoint after 2 steps
                >      6  out [D21]
                [21] = 5
                9
                >      8  jnz 1, L0
                error: there is no command 'bogus'; try help
                watch: [20] = 1
                >      2  add [D20], [D21], [D21]
                """);
    }
}
