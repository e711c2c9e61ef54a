package dev.yendor.render.cub;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.Fault;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Collects a scene's faults. It keeps a bounded number of each kind, so that one kind cannot bury the rest. */
public final class Findings {
    private static final int MOST_OF_A_KIND = 100;
    private static final int MOST_ERRORS = 10_000;
    private static final Comparator<Fault> BY_PLACE = Comparator.<Fault, String>comparing(
                    fault -> requireNonNullElse(fault.field(), ""))
            .thenComparing(fault -> requireNonNullElse(fault.line(), Integer.MAX_VALUE))
            .thenComparing(fault -> requireNonNullElse(fault.column(), 0));

    private final List<Fault> errors = new ArrayList<>();
    private final List<Fault> warnings = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private int errorsFound;

    public void error(Fault fault) {
        errorsFound++;
        add(errors, fault);
    }

    public void warn(Fault fault) {
        add(warnings, fault);
    }

    /** Takes over the faults of a report, which are already bounded. */
    public void addAll(Report report, UnaryOperator<Fault> placing) {
        report.errors().stream().map(placing).forEach(errors::add);
        report.warnings().stream().map(placing).forEach(warnings::add);
    }

    boolean hasErrors() {
        return !errors.isEmpty();
    }

    public Report report(Dialect dialect) {
        return new Report(
                errors.isEmpty(),
                dialect,
                errors.stream().sorted(BY_PLACE).toList(),
                warnings.stream().sorted(BY_PLACE).toList());
    }

    /** Whether another fault of this kind would be dropped, and so is not worth describing. */
    boolean isFull(String code) {
        return counts.getOrDefault(code, 0) > MOST_OF_A_KIND;
    }

    /** Whether there are so many errors that reading on would only waste time. */
    boolean isSwamped() {
        return errorsFound > MOST_ERRORS;
    }

    private void add(List<Fault> faults, Fault fault) {
        int count = counts.merge(fault.code(), 1, Integer::sum);
        if (count <= MOST_OF_A_KIND) {
            faults.add(fault);
        } else if (count == MOST_OF_A_KIND + 1) {
            faults.add(Fault.of(fault.code(), "only the first " + MOST_OF_A_KIND + " faults of this kind are listed"));
        }
    }
}
