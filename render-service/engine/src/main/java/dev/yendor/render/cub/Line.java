package dev.yendor.render.cub;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.List;
import java.util.Locale;

/** One line of a scene, read field by field. */
final class Line {
    private static final int LONGEST_QUOTE = 40;

    private final String text;
    private final int number;
    private int at;
    private int fieldStart;

    Line(String text, int number) {
        this.text = text;
        this.number = number;
    }

    static boolean isGap(int character) {
        return character == ' ' || character == '\t';
    }

    /** A piece of the file, cut short and made printable for a message. */
    static String quote(String piece) {
        String shown = piece.length() > LONGEST_QUOTE ? piece.substring(0, LONGEST_QUOTE) + "..." : piece;
        return "'" + shown.replaceAll("\\p{C}", "?") + "'";
    }

    /** The next field, or an empty one at the end of the line. */
    String word() {
        skipGap();
        while (at < text.length() && !isGap(text.charAt(at))) {
            at++;
        }
        return text.substring(fieldStart, at);
    }

    /** All that is left, trimmed. */
    String rest() {
        skipGap();
        int end = text.length();
        while (end > at && isGap(text.charAt(end - 1))) {
            end--;
        }
        at = text.length();
        return text.substring(fieldStart, end);
    }

    /** The rest of the line as a path. */
    Reference path() {
        String path = rest();
        if (path.isEmpty()) {
            throw refuse("missing-path", "this element needs the path of a file");
        }
        return new Reference(path.replace('\\', '/'), number, fieldStart + 1);
    }

    /** The next field as a whole number. */
    int number(String meaning, int most) {
        String word = word();
        long value = digits(word);
        if (value < 1 || value > most) {
            throw refuse("bad-element", meaning + " must be a number from 1 to " + most + found(word));
        }
        return (int) value;
    }

    /** The next field as the name of one of the choices. */
    <T extends Enum<T>> T choice(String meaning, List<T> choices) {
        String word = word();
        List<String> names = choices.stream()
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!names.contains(word)) {
            throw refuse("bad-element", meaning + " must be one of " + String.join(", ", names) + found(word));
        }
        return choices.get(names.indexOf(word));
    }

    /** The value of a run of ASCII digits, capped at the largest int; or -1 if it is anything else. */
    static long digits(String word) {
        long value = word.isEmpty() ? -1 : 0;
        for (int i = 0; i < word.length(); i++) {
            int digit = word.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = Math.min(Integer.MAX_VALUE, value * 10 + digit);
        }
        return value;
    }

    static String found(String word) {
        return word.isEmpty() ? ", and is missing" : ", not " + quote(word);
    }

    /** A fault that stands {@code offset} characters into the field read last. */
    Fault fault(int offset, String code, String message) {
        return Fault.at(number, fieldStart + offset + 1, code, message);
    }

    BadInputException refuse(String code, String message) {
        return new BadInputException(fault(0, code, message));
    }

    String text() {
        return text;
    }

    int number() {
        return number;
    }

    private void skipGap() {
        while (at < text.length() && isGap(text.charAt(at))) {
            at++;
        }
        fieldStart = at;
    }
}
