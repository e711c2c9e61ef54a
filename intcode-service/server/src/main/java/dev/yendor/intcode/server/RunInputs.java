package dev.yendor.intcode.server;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Stops;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that every request to run a machine has. */
interface RunInputs {
    /** Values to put in memory first, by address. */
    @Nullable
    Map<Long, Long> patch();

    @Nullable
    List<Long> input();

    @Nullable
    String inputText();

    /** Cells to report afterwards. */
    @Nullable
    List<Long> peek();

    @Nullable
    Boolean numbersAsStrings();

    /** How many of the last outputs to keep, if not all. */
    default @Nullable Integer lastOutputs() {
        return null;
    }

    default boolean quoted() {
        return Boolean.TRUE.equals(numbersAsStrings());
    }

    default List<Long> peeked() {
        return requireNonNullElse(peek(), List.of());
    }

    /** Patches and feeds a machine, and refuses whatever would be wrong after the run. */
    default void prepare(Machine machine) {
        if (input() != null && inputText() != null) {
            throw new BadInputException(Fault.in("inputText", "two-inputs", "Give input or inputText, not both."));
        }
        addresses("peek", peek(), Integer.MAX_VALUE);
        BadInputException.under("patch", () -> {
            requireNonNullElse(patch(), Map.<Long, Long>of()).forEach(machine::write);
            return machine;
        });
        machine.feed(requireNonNullElse(input(), List.<Long>of()).stream()
                .mapToLong(Long::longValue)
                .toArray());
        machine.feed(requireNonNullElse(inputText(), ""));
    }

    static Stops stops(@Nullable List<Long> breakpoints, @Nullable List<Long> watches) {
        return new Stops(
                new HashSet<>(addresses("breakpoints", breakpoints, IntcodeLimits.MOST_ADDRESSES)),
                new HashSet<>(addresses("watches", watches, IntcodeLimits.MOST_ADDRESSES)));
    }

    private static List<Long> addresses(String field, @Nullable List<Long> given, int most) {
        List<Long> addresses = requireNonNullElse(given, List.of());
        if (addresses.size() > most) {
            throw new BadInputException(Fault.in(field, "too-many-addresses", "There may be at most " + most + "."));
        }
        if (addresses.stream().anyMatch(address -> address < 0)) {
            throw new BadInputException(Fault.in(field, "bad-address", "An address cannot be negative."));
        }
        return addresses;
    }
}
