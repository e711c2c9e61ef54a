package dev.yendor.intcode.program;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values that a machine starts with, from address 0. */
public final class Program {
    private static final int LONGEST_QUOTE = 24;

    private final long[] cells;
    private final long fingerprint;

    private Program(long[] cells) {
        this.cells = cells;
        long hash = cells.length;
        for (long cell : cells) {
            hash = (hash ^ hash >>> 29 ^ cell) * 0x9e3779b97f4a7c15L;
        }
        fingerprint = hash;
    }

    public static Program of(long... cells) {
        return new Program(cells.clone());
    }

    /**
     * Reads comma-separated integers. Space around them, line breaks and a trailing comma are ignored.
     *
     * @throws BadInputException naming the line, column and address of the first bad value
     */
    public static Program parse(String source) {
        String text = Text.normalize(source);
        int end = trimEnd(text, 0, text.length());
        if (end == 0) {
            throw new BadInputException(Fault.of("empty-program", "the program is empty"));
        }
        if (text.charAt(end - 1) == ',') {
            end--;
        }
        long[] cells =
                new long[(int) text.chars().limit(end).filter(c -> c == ',').count() + 1];
        int from = 0;
        for (int address = 0; address < cells.length; address++) {
            int to = address == cells.length - 1 ? end : text.indexOf(',', from);
            cells[address] = value(text, from, to, address);
            from = to + 1;
        }
        return new Program(cells);
    }

    private static long value(String text, int fieldStart, int fieldEnd, int address) {
        int from = fieldStart;
        while (from < fieldEnd && isSpace(text.charAt(from))) {
            from++;
        }
        int to = trimEnd(text, from, fieldEnd);
        try {
            return Long.parseLong(text, from, to, 10);
        } catch (NumberFormatException bad) {
            throw refusal(text, from, text.substring(from, to), address);
        }
    }

    private static BadInputException refusal(String text, int offset, String field, int address) {
        int line = 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
        int column = offset - text.lastIndexOf('\n', offset - 1);
        String subject = "the value for address " + address;
        if (field.isEmpty()) {
            return new BadInputException(Fault.at(line, column, "empty-value", subject + " is missing"));
        }
        String quote = field.length() > LONGEST_QUOTE ? field.substring(0, LONGEST_QUOTE) + "..." : field;
        String why = field.matches("[-+]?\\d++")
                ? "does not fit in 64 bits"
                : field.matches("(?s)[-+]?\\d++\\s++[-+]?\\d.*") ? "lacks a comma" : "is not an integer";
        String message = subject + ", '" + quote.replaceAll("\\s+", " ") + "', " + why;
        return new BadInputException(Fault.at(line, column, "bad-value", message));
    }

    private static int trimEnd(String text, int from, int to) {
        int end = to;
        while (end > from && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    /** No-break spaces count: a program copied from a web page has them. */
    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    public int length() {
        return cells.length;
    }

    /** A copy of the values, cut or padded with zeros to {@code length}. */
    public long[] toArray(int length) {
        return Arrays.copyOf(cells, length);
    }

    /** The same for equal programs, and almost never for different ones. */
    public long fingerprint() {
        return fingerprint;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Program program && Arrays.equals(cells, program.cells);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(fingerprint);
    }

    /** The text that {@link #parse} reads, with no spaces. */
    @Override
    public String toString() {
        var text = new StringBuilder();
        for (long cell : cells) {
            text.append(text.isEmpty() ? "" : ",").append(cell);
        }
        return text.toString();
    }
}
