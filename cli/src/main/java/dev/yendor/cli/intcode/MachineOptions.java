package dev.yendor.cli.intcode;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.intcode.vm.CodeCache;
import dev.yendor.intcode.vm.Host;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Overflow;
import dev.yendor.intcode.vm.Run;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How {@code run} and {@code debug} set a machine up. */
final class MachineOptions {
    @Mixin
    SourceFile file;

    @Option(names = "--input", split = ",", paramLabel = "N", description = "Values to read first, such as 1,2.")
    long[] input = {};

    @Option(names = "--patch", split = ",", paramLabel = "ADDRESS=N", description = "Cells to set first, such as 0=2.")
    Map<Long, Long> patch = Map.of();

    @Option(names = "--ascii", description = "Show outputs from 0 to 127 as text, and read lines of text.")
    boolean ascii;

    @Option(
            names = "--overflow",
            paramLabel = "wrap|fault",
            description = "What a result beyond 64 bits does. Default: wrap.")
    Overflow overflow = Overflow.WRAP;

    Machine load() throws IOException {
        Machine machine = Machine.load(file.program(), overflow, Host.with(new CodeCache(CodeCache.DEFAULT_BYTES)));
        patch.forEach(machine::write);
        machine.feed(input);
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

    /** Reads integers with commas or spaces between them. */
    static long[] numbers(String line) {
        return Pattern.compile("[,\\s\uFEFF]+")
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
