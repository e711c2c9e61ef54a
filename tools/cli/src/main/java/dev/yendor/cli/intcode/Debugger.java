package dev.yendor.cli.intcode;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.intcode.assembly.Assembler;
import dev.yendor.intcode.assembly.Disassembler;
import dev.yendor.intcode.assembly.Listing;
import dev.yendor.intcode.vm.Budget;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Run;
import dev.yendor.intcode.vm.Status;
import dev.yendor.intcode.vm.Stops;
import dev.yendor.intcode.vm.Trap;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The debugger's commands, one line at a time. */
final class Debugger {
    private static final String HELP = """
            step [N]            run one instruction, or N (an empty line steps once)
            continue            run until something stops the machine
            break ADDRESS...    stop before these instructions
            watch ADDRESS...    stop after writes to these cells
            delete [ADDRESS...] forget these breakpoints and watches, or all
            input N...          queue numbers
            text WORDS          queue a line of text
            list [ADDRESS [N]]  disassemble from the instruction pointer, or an address
            memory ADDRESS [N]  show cells
            set ADDRESS N...    change cells
            info                show the registers, breakpoints and watches
            quit
            A command's first letter is enough, except for set and info.
            """;
    private static final int USUAL_COUNT = 8;
    private static final int MOST_SHOWN = 10_000;

    private final Machine machine;
    private final Function<Run, String> output;
    private final PrintStream out;
    private final Stops stops = new Stops(new TreeSet<>(), new TreeSet<>());

    Debugger(Machine machine, Function<Run, String> output, PrintStream out) {
        this.machine = machine;
        this.output = output;
        this.out = out;
    }

    /** Returns false to quit. A mistake is reported, and changes nothing. */
    boolean obey(String line) {
        String[] words = line.strip().split("\\s", 2);
        String command = words[0].toLowerCase(Locale.ROOT);
        String rest = words.length > 1 ? words[1] : "";
        try {
            switch (command) {
                case "q", "quit" -> {
                    return false;
                }
                case "", "s", "step" -> run(argument(rest, 0, 1));
                case "c", "continue" -> run(Budget.DEFAULT.steps());
                case "b", "break" -> stops.breakpoints().addAll(required(rest, 1));
                case "w", "watch" -> stops.watches().addAll(required(rest, 1));
                case "d", "delete" -> delete(rest.isBlank() ? null : required(rest, 1));
                case "i", "input" -> machine.feed(MachineOptions.numbers(rest));
                case "t", "text" -> machine.feed(rest + "\n");
                case "l", "list" ->
                    list(argument(rest, 0, machine.instructionPointer()), argument(rest, 1, USUAL_COUNT));
                case "m", "memory" -> showMemory(required(rest, 1).get(0), argument(rest, 1, 1));
                case "set" -> set(required(rest, 2));
                case "info" -> showState();
                case "h", "help", "?" -> out.print(HELP);
                default -> throw mistake("there is no command '" + command + "'; try help");
            }
        } catch (BadInputException refusal) {
            out.println("error: " + refusal.getMessage());
        }
        return true;
    }

    void showPosition() {
        list(machine.instructionPointer(), 1);
    }

    private void run(long steps) {
        Run run = machine.run(Budget.DEFAULT.withSteps(steps), stops);
        String shown = output.apply(run);
        out.print(shown.isEmpty() || shown.endsWith("\n") ? shown : shown + "\n");
        Trap trap = run.trap();
        Long watched = run.watched();
        if (trap != null) {
            out.println(run.status() + ": " + trap.message()
                    + (run.status() == Status.MEMORY_LIMIT ? HostOptions.MORE_CELLS : ""));
        } else if (watched != null) {
            out.println("watch: [" + watched + "] = " + machine.read(watched));
        } else if (run.status() != Status.STEP_LIMIT || steps > 1) {
            out.println(run.status() + " after " + machine.steps() + " steps");
        }
        showPosition();
    }

    private void delete(@Nullable List<Long> addresses) {
        stops.breakpoints().removeIf(address -> addresses == null || addresses.contains(address));
        stops.watches().removeIf(address -> addresses == null || addresses.contains(address));
    }

    private void list(long from, long count) {
        long pointer = machine.instructionPointer();
        List<Listing.Line> lines =
                Disassembler.disassemble(machine.memory(Assembler.MOST_CELLS), pointer).lines().stream()
                        .dropWhile(line -> !line.covers(from))
                        .limit(count)
                        .toList();
        for (Listing.Line line : lines) {
            String mark = line.covers(pointer) ? ">" : stops.breakpoints().contains((long) line.address()) ? "*" : " ";
            out.printf("%s %6d  %s%n", mark, line.address(), line.text());
        }
        if (lines.isEmpty()) {
            showMemory(from, 1);
        }
    }

    private void showMemory(long from, long count) {
        for (long i = 0; i < Math.min(count, MOST_SHOWN); i++) {
            out.println("[" + (from + i) + "] = " + machine.read(from + i));
        }
    }

    private void set(List<Long> addressAndValues) {
        for (int i = addressAndValues.size() - 1; i > 0; i--) {
            machine.write(addressAndValues.get(0) + i - 1, addressAndValues.get(i));
        }
    }

    private void showState() {
        out.println("instruction pointer " + machine.instructionPointer() + ", relative base " + machine.relativeBase()
                + ", " + machine.steps() + " steps, " + machine.waitingInput().length + " inputs waiting");
        out.println("breakpoints " + stops.breakpoints() + ", watches " + stops.watches());
    }

    private static long argument(String rest, int index, long otherwise) {
        long[] numbers = MachineOptions.numbers(rest);
        if (index < numbers.length && numbers[index] < 0) {
            throw mistake(numbers[index] + " is negative");
        }
        return index < numbers.length ? numbers[index] : otherwise;
    }

    /** At least so many numbers, of which the first is an address. */
    private static List<Long> required(String rest, int count) {
        List<Long> numbers = Arrays.stream(MachineOptions.numbers(rest)).boxed().toList();
        if (numbers.size() < count || numbers.get(0) < 0) {
            throw mistake(count == 1 ? "this needs an address" : "this needs an address and a value");
        }
        return numbers;
    }

    private static BadInputException mistake(String message) {
        return new BadInputException(Fault.of("bad-command", message));
    }
}
