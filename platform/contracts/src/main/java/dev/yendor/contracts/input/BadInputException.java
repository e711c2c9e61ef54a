package dev.yendor.contracts.input;

import java.util.List;
import java.util.function.Supplier;

/** A refusal of the user's input. The services answer it with 422, and the command line with status 2. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Fault> faults;

    /** @param faults at least one */
    public BadInputException(List<Fault> faults) {
        super(summary(faults), null, false, false);
        this.faults = List.copyOf(faults);
    }

    public BadInputException(Fault fault) {
        this(List.of(fault));
    }

    /** Runs a reader of the input held under {@code field}, and places its faults there. */
    public static <T> T under(String field, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BadInputException refusal) {
            throw new BadInputException(
                    refusal.faults.stream().map(fault -> fault.under(field)).toList());
        }
    }

    public List<Fault> faults() {
        return faults;
    }

    private static String summary(List<Fault> faults) {
        return faults.get(0).describe() + (faults.size() > 1 ? " (and " + (faults.size() - 1) + " more)" : "");
    }
}
