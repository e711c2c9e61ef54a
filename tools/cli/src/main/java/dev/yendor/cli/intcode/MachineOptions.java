package dev.yendor.cli.intcode;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Run;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How {@code run} and {@code debug} set a machine up. */
final class MachineOptions {
    @Mixin
    HostOptions host;

    @Option(names = "--input", paramLabel = "N,...", description = "Values to read first, such as 1,2.")
    List<String> input = List.of();

    @Option(
            names = "--patch",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            paramLabel = "ADDRESS=N",
            description = "Cells to set first, such as 0=2.")
    Map<Long, Long> patch = Map.of();

    @Option(names = "--ascii", description = "Show outputs from 0 to 127 as text, and read lines of text.")
    boolean ascii;

    /** Patches and feeds a machine that has been loaded or restored. */
    Machine prepare(Machine machine) {
        HostOptions.namingTheLimit(() -> {
            patch.forEach(machine::write);
            return machine;
        });
        machine.feed(numbers("--input", input));
        return machine;
    }

    /** A run's output: a value a line, or in ASCII mode its characters. */
    String show(Run run) {
        var text = new StringBuilder();
        for (long value : run.output()) {
            if (ascii && Run.isText(value)) {
                text.append((char) value);
            } else {
                text.append(value).append('\n');
            }
        }
        return text.toString();
    }

    /** The integers of every use of an option. */
    static long[] numbers(String option, List<String> given) {
        return BadInputException.under(option, () -> numbers(String.join(",", given)));
    }

    /** Reads integers with commas or spaces between them, and perhaps brackets around them. */
    static long[] numbers(String line) {
        return Pattern.compile("[,\\s\\h\uFEFF\\[\\]()]+")
                .splitAsStream(line)
                .filter(word -> !word.isEmpty())
                .mapToLong(MachineOptions::number)
                .toArray();
    }

    private static long number(String word) {
        try {
            return Long.parseLong(word);
        } catch (NumberFormatException bad) {
            throw new BadInputException(Fault.of("bad-value", "'" + word + "' is not a 64-bit integer"));
        }
    }
}
