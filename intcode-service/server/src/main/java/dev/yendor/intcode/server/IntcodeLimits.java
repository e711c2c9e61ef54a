package dev.yendor.intcode.server;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Settings;
import dev.yendor.intcode.vm.Budget;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.MemorySize;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** The bounds on one request, and on one owner's machines. */
@Startup
@Singleton
final class IntcodeLimits {
    private static final String STEPS = "yendor.limits.intcode-steps";
    private static final String DEFAULT_STEPS = "yendor.intcode.default-steps";
    private static final String CELLS = "yendor.limits.intcode-cells";
    private static final String OUTPUTS = "yendor.limits.intcode-outputs";
    private static final String RUNS = "yendor.limits.intcode-runs";
    private static final String MACHINE_BYTES = "yendor.limits.machine-bytes";
    private static final String SCAFFOLD_STEPS = "yendor.limits.scaffold-steps";

    /** Of breakpoints, of watches, and of cells in one read. */
    static final int MOST_ADDRESSES = 10_000;

    final int cells;
    final long scaffoldSteps;

    private final long steps;
    private final long defaultSteps;
    private final int outputs;
    private final int runs;
    private final long machineBytes;

    IntcodeLimits(
            @ConfigProperty(name = STEPS, defaultValue = "10000000000") long steps,
            @ConfigProperty(name = DEFAULT_STEPS, defaultValue = "1000000000") long defaultSteps,
            @ConfigProperty(name = CELLS, defaultValue = "16777216") int cells,
            @ConfigProperty(name = OUTPUTS, defaultValue = "4000000") int outputs,
            @ConfigProperty(name = RUNS, defaultValue = "10000") int runs,
            @ConfigProperty(name = MACHINE_BYTES, defaultValue = "1G") MemorySize machineBytes,
            @ConfigProperty(name = SCAFFOLD_STEPS, defaultValue = "150000000") long scaffoldSteps) {
        this.steps = positive(STEPS, steps);
        this.defaultSteps = Math.min(steps, positive(DEFAULT_STEPS, defaultSteps));
        this.cells = Settings.within(CELLS, cells, 1, 1 << 28);
        this.outputs = Settings.within(OUTPUTS, outputs, 1, 1 << 28);
        this.runs = Settings.within(RUNS, runs, 1, 1_000_000);
        this.machineBytes = positive(MACHINE_BYTES, machineBytes.asLongValue());
        this.scaffoldSteps = positive(SCAFFOLD_STEPS, scaffoldSteps);
    }

    private static long positive(String name, long value) {
        if (value < 1) {
            throw Settings.invalid(name, "it is " + value + ", and must be at least 1");
        }
        return value;
    }

    Budget budget(@Nullable Long maxSteps) {
        if (maxSteps != null && (maxSteps < 0 || maxSteps > steps)) {
            throw new BadInputException(
                    Fault.in("maxSteps", "out-of-range", "It is from 0 to " + steps + " (" + STEPS + ")."));
        }
        return new Budget(requireNonNullElse(maxSteps, defaultSteps), outputs);
    }

    void checkRuns(int count) {
        if (count > runs) {
            throw new BadInputException(
                    Fault.in("runs", "too-many-runs", "A batch may have at most " + runs + " runs (" + RUNS + ")."));
        }
    }

    /** Unread input is stored with a machine, so it must not pile up without end. */
    void checkWaitingInput(int count) {
        if (count > outputs) {
            throw new BadInputException(Fault.in(
                    "input",
                    "too-much-input",
                    "A machine may keep at most " + outputs + " unread inputs (" + OUTPUTS + ")."));
        }
    }

    void checkStored(long bytes) {
        if (bytes > machineBytes) {
            throw new BadInputException(Fault.of(
                    "too-many-machines",
                    "An owner's machines may take at most " + machineBytes + " bytes (" + MACHINE_BYTES
                            + "). Delete some."));
        }
    }
}
