package dev.yendor.cli.intcode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.command.FailedException;
import dev.yendor.command.WholeFile;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.intcode.vm.Budget;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Run;
import dev.yendor.intcode.vm.Status;
import dev.yendor.intcode.vm.Trap;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs a program to its end, showing output as it comes and reading standard input when it asks for more. */
@Command(
        name = "run",
        description = "Run a program, or an .asm file.",
        footer = "%nExit status: 0 it halted, or paused and was saved; 1 it stopped any other way.")
final class RunCommand implements Callable<Integer> {
    /** Output is shown at least this often. */
    private static final Budget TURN = new Budget(20_000_000, 65_536);

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The program, or - for standard input.")
    @Nullable
    Path program;

    @Mixin
    MachineOptions options;

    @Option(names = "--bytes", description = "Write outputs from 0 to 255 as bytes, and read standard input as bytes.")
    boolean bytes;

    @Option(names = "--max-steps", paramLabel = "N", description = "Stop after this many instructions. Default: never.")
    long maxSteps = Long.MAX_VALUE;

    @Option(names = "--peek", paramLabel = "ADDRESS,...", description = "Cells to print wherever it stops.")
    List<String> peek = List.of();

    @Option(names = "--steps", description = "Say on standard error how many instructions have run.")
    boolean showSteps;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the machine where it stops, as when input ends.")
    @Nullable
    Path save;

    @Option(names = "--resume", paramLabel = "FILE", description = "Go on from a saved machine. It needs no program.")
    @Nullable
    Path resume;

    @Override
    public Integer call() throws IOException {
        if (maxSteps < 0) {
            throw new BadInputException(Fault.in("--max-steps", "bad-value", "cannot be negative"));
        }
        if (save != null) {
            WholeFile.checkPlace(save);
        }
        Machine machine = options.prepare(start());
        long[] peeked = MachineOptions.numbers("--peek", peek);
        Arrays.stream(peeked).forEach(machine::read);
        Run last;
        try {
            last = runToStop(machine, new BufferedReader(new InputStreamReader(System.in, UTF_8)));
        } finally {
            if (showSteps) {
                System.err.println(machine.steps() + " steps");
            }
            Arrays.stream(peeked).map(machine::read).forEach(System.out::println);
            if (save != null) {
                SavedMachine.write(machine, save);
            }
        }
        if (last.status() == Status.HALTED) {
            return 0;
        }
        String why = whyStopped(machine, last);
        if (save == null || last.trap() != null) {
            throw new FailedException(why);
        }
        System.err.println("yendor: " + why + "; go on with --resume " + save);
        return 0;
    }

    private Machine start() throws IOException {
        if (resume == null) {
            if (program == null) {
                throw new BadInputException(
                        Fault.of("no-program", "name a program's FILE, or a machine with --resume"));
            }
            return options.host.load(SourceFile.at(program).program());
        }
        Machine machine = SavedMachine.read(resume, options.host.host());
        if (program != null && !machine.wasLoadedWith(SourceFile.at(program).program())) {
            throw new BadInputException(
                    Fault.in(resume.toString(), "bad-machine", "it was saved from another program than " + program));
        }
        if (options.host.overflow != null) {
            machine.onOverflow(options.host.overflow);
        }
        return machine;
    }

    private Run runToStop(Machine machine, BufferedReader keyboard) throws IOException {
        for (long left = maxSteps; ; ) {
            Run run = machine.run(TURN.withSteps(Math.min(TURN.steps(), left)));
            left -= run.steps();
            write(run);
            options.host.warnOf(machine.firstWrap());
            if (run.status() == Status.HALTED
                    || run.trap() != null
                    || left == 0
                    || run.status() == Status.NEEDS_INPUT
                            && !(bytes ? feedBytes(machine) : feedLine(machine, keyboard))) {
                return run;
            }
        }
    }

    private String whyStopped(Machine machine, Run run) {
        Trap trap = run.trap();
        if (trap != null) {
            return "at address " + trap.address() + ": " + trap.message()
                    + (run.status() == Status.MEMORY_LIMIT ? HostOptions.MORE_CELLS : "");
        }
        return run.status() == Status.NEEDS_INPUT
                ? "the program wants input at address " + machine.instructionPointer() + ", and there is no more"
                : "stopped at the limit of " + maxSteps + " steps";
    }

    private void write(Run run) {
        if (bytes) {
            var raw = new ByteArrayOutputStream();
            for (long value : run.output()) {
                raw.writeBytes(value >= 0 && value <= 255 ? new byte[] {(byte) value} : (value + "\n").getBytes(UTF_8));
            }
            System.out.writeBytes(raw.toByteArray());
        } else {
            System.out.print(options.show(run));
        }
        if (System.out.checkError()) {
            throw new FailedException("standard output is closed");
        }
    }

    /** Returns false if input has ended. */
    private boolean feedLine(Machine machine, BufferedReader keyboard) throws IOException {
        String line = keyboard.readLine();
        if (line != null && options.ascii) {
            machine.feed(line + "\n");
        } else if (line != null) {
            machine.feed(BadInputException.under("standard input", () -> MachineOptions.numbers(line)));
        }
        return line != null;
    }

    private static boolean feedBytes(Machine machine) throws IOException {
        byte[] buffer = new byte[8192];
        int count = System.in.read(buffer);
        machine.feed(IntStream.range(0, count).mapToLong(i -> buffer[i] & 0xff).toArray());
        return count > 0;
    }
}
