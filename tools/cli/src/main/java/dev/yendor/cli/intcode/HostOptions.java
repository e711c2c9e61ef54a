package dev.yendor.cli.intcode;

import dev.yendor.command.FailedException;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.intcode.program.Program;
import dev.yendor.intcode.vm.CodeCache;
import dev.yendor.intcode.vm.Host;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Overflow;
import dev.yendor.intcode.vm.Trap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The memory and the arithmetic of a command's machines, and what is said when a program goes past either. */
final class HostOptions {
    static final String MORE_CELLS = "; --max-cells raises the limit, up to " + Host.MOST_MEMORY_CELLS;

    @Option(
            names = "--overflow",
            paramLabel = "wrap|fault",
            description = "What a result beyond 64 bits does. Default: wrap, with a warning.")
    @Nullable
    Overflow overflow;

    @Option(
            names = "--max-cells",
            paramLabel = "N",
            description = "The memory of a machine, at 8 bytes a cell. Default: ${DEFAULT-VALUE}.")
    long maxCells = Host.DEFAULT_MEMORY_CELLS;

    private boolean warned;

    Host host() {
        if (maxCells < 1 || maxCells > Host.MOST_MEMORY_CELLS) {
            throw new BadInputException(
                    Fault.in("--max-cells", "bad-value", "must be from 1 to " + Host.MOST_MEMORY_CELLS));
        }
        var taken = new AtomicLong();
        long heap = Runtime.getRuntime().maxMemory();
        return new Host(
                new CodeCache(CodeCache.DEFAULT_BYTES),
                (int) maxCells,
                bytes -> {
                    // An array must fit in the heap's old generation, and its old copy beside it.
                    if (taken.addAndGet(bytes) > heap / 2) {
                        throw new FailedException("the program needs more than half of Java's " + (heap >> 20)
                                + " MiB; JAVA_TOOL_OPTIONS=-Xmx8g gives it more");
                    }
                },
                () -> false);
    }

    Machine load(Program program) {
        return namingTheLimit(() -> Machine.load(program, overflow, host()));
    }

    /** Warns once of a result that wrapped. */
    void warnOf(@Nullable Trap wrap) {
        if (wrap != null && !warned) {
            warned = true;
            System.err.println("yendor: warning: at address " + wrap.address() + ": " + wrap.message()
                    + "; '--overflow fault' makes this a fault, and '--overflow wrap' allows it");
        }
    }

    /** Adds the option to a refusal that comes from the limit on cells. */
    static <T> T namingTheLimit(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException refusal) {
            Fault fault = refusal.faults().get(0);
            throw fault.message().contains("the limit of")
                    ? new BadInputException(Fault.of(fault.code(), fault.message() + MORE_CELLS))
                    : refusal;
        }
    }
}
