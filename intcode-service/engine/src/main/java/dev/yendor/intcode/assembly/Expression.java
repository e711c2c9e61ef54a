package dev.yendor.intcode.assembly;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.List;
import java.util.Map;

/** A sum of a constant and some names, whose values may not be known until the whole source has been read. */
record Expression(long constant, List<Name> names) {

    record Name(String text, boolean negative, int line, int column) {}

    static Expression of(long constant) {
        return new Expression(constant, List.of());
    }

    /** @throws BadInputException at the first name that is not among the symbols */
    long value(Map<String, Long> symbols) {
        long sum = constant;
        for (Name name : names) {
            Long value = symbols.get(name.text);
            if (value == null) {
                throw new BadInputException(Fault.at(
                        name.line, name.column, "unknown-name", SourceLine.quote(name.text) + " is not defined"));
            }
            sum += name.negative ? -value : value;
        }
        return sum;
    }
}
