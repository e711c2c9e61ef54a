package dev.yendor.intcode.server;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.intcode.vm.Budget;
import dev.yendor.runtime.settings.ByteSize;
import dev.yendor.runtime.usage.OwnerLimits;
import dev.yendor.store.Quota;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import jakarta.validation.constraints.Positive;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** The bounds on one request, and on one owner's machines. */
@ConfigMapping(prefix = "yendor")
public interface IntcodeLimits {
    /** Of breakpoints, of watches, and of cells in one read. */
    int MOST_ADDRESSES = 10_000;

    @WithName("limits.intcode-steps")
    @WithDefault("10000000000")
    @Positive
    long steps();

    @WithName("intcode.default-steps")
    @WithDefault("1000000000")
    @Positive
    long defaultSteps();

    @WithName("limits.intcode-cells")
    @WithDefault("16777216")
    @Range(min = 1, max = 1 << 28)
    int cells();

    @WithName("limits.intcode-outputs")
    @WithDefault("4000000")
    @Range(min = 1, max = 1 << 28)
    int outputs();

    @WithName("limits.intcode-runs")
    @WithDefault("10000")
    @Range(min = 1, max = 1_000_000)
    int runs();

    @WithName("limits.machine-bytes")
    @WithDefault("1G")
    @WithConverter(ByteSize.class)
    @Positive
    long machineBytes();

    @WithName("limits.scaffold-steps")
    @WithDefault("150000000")
    @Positive
    long scaffoldSteps();

    @WithName("intcode.code-cache-bytes")
    @WithDefault("64M")
    @WithConverter(ByteSize.class)
    long codeCacheBytes();

    default Budget budget(@Nullable Long maxSteps) {
        if (maxSteps != null && (maxSteps < 0 || maxSteps > steps())) {
            throw new BadInputException(Fault.in(
                    "maxSteps", "out-of-range", "It is from 0 to " + steps() + " (yendor.limits.intcode-steps)."));
        }
        return new Budget(requireNonNullElse(maxSteps, Math.min(steps(), defaultSteps())), outputs());
    }

    default void checkRuns(int count) {
        if (count > runs()) {
            throw new BadInputException(Fault.in(
                    "runs",
                    "too-many-runs",
                    "A batch may have at most " + runs() + " runs (yendor.limits.intcode-runs)."));
        }
    }

    /** Unread input is stored with a machine, so it must not pile up without end. */
    default void checkWaitingInput(int count) {
        if (count > outputs()) {
            throw new BadInputException(Fault.in(
                    "input",
                    "too-much-input",
                    "A machine may keep at most " + outputs() + " unread inputs (yendor.limits.intcode-outputs)."));
        }
    }

    default Quota machineQuota(OwnerLimits owners) {
        return new Quota(
                "machine_usage",
                "bytes",
                owners.limitOf("machine-bytes", machineBytes()),
                most -> Fault.of(
                        "too-many-machines",
                        "Your machines may take at most " + most
                                + " bytes (yendor.limits.machine-bytes). Delete some."));
    }
}
