package dev.yendor.intcode.assembly;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.ArrayList;
import java.util.List;

/** A cursor over one line of assembly, which reads its words, literals and expressions. */
final class SourceLine {
    private static final String ESCAPES = "n\nt\tr\r0\0\\\\''\"\"";

    private static final int MOST_NAMES = 4;

    private final String text;
    private final int number;
    private int at;

    SourceLine(String text, int number) {
        this.text = text;
        this.number = number;
    }

    /** The column of the next thing on the line. */
    int column() {
        while (at < text.length() && (Character.isWhitespace(text.charAt(at)) || text.charAt(at) == '\u00a0')) {
            at++;
        }
        return at + 1;
    }

    /** The next character, or a semicolon at the end, as if a comment began there. */
    char peek() {
        return column() > text.length() ? ';' : text.charAt(at);
    }

    boolean accept(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    void expect(char wanted) {
        if (!accept(wanted)) {
            throw expected("'" + wanted + "'");
        }
    }

    boolean atName() {
        char next = peek();
        return Character.isLetter(next) || next == '_' || next == '.';
    }

    /** The letters, digits, dots and underscores that come next. */
    String word() {
        int from = column() - 1;
        while (at < text.length()
                && (Character.isLetterOrDigit(text.charAt(at)) || text.charAt(at) == '_' || text.charAt(at) == '.')) {
            at++;
        }
        return text.substring(from, at);
    }

    /** Takes a word only if it is this one, in any case. */
    boolean acceptWord(String wanted) {
        int from = at;
        boolean found = word().equalsIgnoreCase(wanted);
        at = found ? at : from;
        return found;
    }

    /** The codes of the characters between the quote that comes next and its partner. */
    int[] quoted() {
        int start = column();
        char quote = text.charAt(at++);
        var content = new StringBuilder();
        while (at < text.length() && text.charAt(at) != quote) {
            char next = text.charAt(at++);
            content.append(next == '\\' && at < text.length() ? escaped() : next);
        }
        if (at == text.length()) {
            throw refusal(start, "unclosed-quote", "this quote is never closed");
        }
        at++;
        return content.codePoints().toArray();
    }

    private char escaped() {
        char letter = text.charAt(at++);
        for (int i = 0; i < ESCAPES.length(); i += 2) {
            if (ESCAPES.charAt(i) == letter) {
                return ESCAPES.charAt(i + 1);
            }
        }
        throw refusal(at - 1, "bad-escape", "unknown escape \\" + letter + "; there are \\n \\t \\r \\0 \\\\ \\' \\\"");
    }

    /** Terms joined by + and -, where {@code $} stands for {@code here}. */
    Expression expression(int here) {
        long constant = 0;
        var names = new ArrayList<Expression.Name>();
        do {
            boolean negative = !accept('+') && accept('-');
            int start = column();
            if (atName() && names.size() == MOST_NAMES) {
                throw refusal(start, "long-expression", "an expression may use at most " + MOST_NAMES + " names");
            } else if (atName()) {
                names.add(new Expression.Name(word(), negative, number, start));
            } else if (Character.isDigit(peek())) {
                constant += integer(negative);
            } else if (peek() == '\'') {
                constant += negative ? -character() : character();
            } else if (accept('$')) {
                constant += negative ? -here : here;
            } else {
                throw expected("a number, a character or a name");
            }
        } while (peek() == '+' || peek() == '-');
        return new Expression(constant, List.copyOf(names));
    }

    private long integer(boolean negative) {
        int start = column();
        String digits = word();
        boolean hex = digits.regionMatches(true, 0, "0x", 0, 2);
        try {
            return Long.parseLong((negative ? "-" : "") + digits.substring(hex ? 2 : 0), hex ? 16 : 10);
        } catch (NumberFormatException bad) {
            throw refusal(start, "bad-number", quote(digits) + " is not a 64-bit integer");
        }
    }

    private int character() {
        int start = column();
        int[] codes = quoted();
        if (codes.length != 1) {
            throw refusal(start, "bad-character", "single quotes hold exactly one character");
        }
        return codes[0];
    }

    BadInputException expected(String what) {
        String found = peek() == ';' ? "the end of the line" : quote(Character.toString(text.codePointAt(at)));
        return refusal(column(), "syntax", "expected " + what + ", but found " + found);
    }

    BadInputException refusal(int column, String code, String message) {
        return new BadInputException(Fault.at(number, column, code, message));
    }

    static String quote(String word) {
        return "'" + (word.length() > 40 ? word.substring(0, 40) + "..." : word) + "'";
    }
}
