package dev.yendor.contracts.input;

import org.jspecify.annotations.Nullable;

/**
 * One thing wrong with an input, and where.
 *
 * @param code a stable name for the kind of fault, such as {@code map-open}
 * @param line counts from 1, as does {@code column}
 * @param field the place in a request, such as {@code world.rooms[2]}
 */
public record Fault(
        String code,
        String message,
        @Nullable Integer line,
        @Nullable Integer column,
        @Nullable String field) {

    public static Fault of(String code, String message) {
        return new Fault(code, message, null, null, null);
    }

    public static Fault at(int line, int column, String code, String message) {
        return new Fault(code, message, line, column, null);
    }

    public static Fault in(String field, String code, String message) {
        return new Fault(code, message, null, null, field);
    }

    /** This fault as seen from the object that holds its input under {@code parent}. */
    public Fault under(String parent) {
        return new Fault(code, message, line, column, field == null ? parent : parent + "." + field);
    }

    /** The place and the message, for a person. */
    public String describe() {
        String place = line == null ? "" : "line " + line + (column == null ? "" : ", column " + column) + ": ";
        return (field == null ? "" : field + ": ") + place + message;
    }
}
