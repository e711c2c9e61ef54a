package dev.yendor.contracts.game;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A choice that can be made when a game is dealt.
 *
 * @param name in camel case; Python spells it with underscores, and the command line with hyphens
 * @param usual an integer's value unless it is given; null if the game decides
 */
public record GameOption(
        String name,
        Type type,
        String description,
        @Nullable Integer minimum,
        @Nullable Integer maximum,
        @Nullable Integer usual) {
    /** Its {@code toString} is the name that JSON Schema gives it. */
    public enum Type {
        INTEGER,
        BOOLEAN,
        STRING;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static GameOption integer(
            String name, int minimum, @Nullable Integer maximum, @Nullable Integer usual, String description) {
        return new GameOption(name, Type.INTEGER, description, minimum, maximum, usual);
    }

    /** False unless it is given. */
    public static GameOption flag(String name, String description) {
        return new GameOption(name, Type.BOOLEAN, description, null, null, null);
    }

    /** Empty unless it is given. */
    public static GameOption text(String name, String description) {
        return new GameOption(name, Type.STRING, description, null, null, null);
    }

    /** The description, with the bounds and the default in words. */
    public String help() {
        String bounds = minimum == null ? "" : " It must be " + range() + ".";
        return description + bounds + (usual == null ? "" : " Default: " + usual + ".");
    }

    /** Takes a value as JSON or a command line gives it, so a number or a boolean may come as text. */
    Object read(Object given) {
        return switch (type) {
            case INTEGER -> wholeNumber(given.toString().strip());
            case BOOLEAN ->
                switch (given.toString().strip().toLowerCase(Locale.ROOT)) {
                    case "true" -> true;
                    case "false" -> false;
                    default -> throw wrongType("true or false");
                };
            case STRING -> {
                if (given instanceof String) {
                    yield given;
                }
                throw wrongType("a string");
            }
        };
    }

    private int wholeNumber(String text) {
        if (!text.matches("[-+]?\\d{1,30}(\\.0*)?")) {
            throw wrongType("a whole number");
        }
        double value = Double.parseDouble(text);
        if (value < requireNonNullElse(minimum, Integer.MIN_VALUE)
                || value > requireNonNullElse(maximum, Integer.MAX_VALUE)) {
            String wanted = maximum == null && value > Integer.MAX_VALUE ? "at most " + Integer.MAX_VALUE : range();
            throw new BadInputException(Fault.in(name, "out-of-range", "must be " + wanted + ", not " + text));
        }
        return (int) value;
    }

    private String range() {
        if (maximum == null) {
            return "at least " + minimum;
        }
        return maximum.equals(minimum) ? maximum.toString() : "from " + minimum + " to " + maximum;
    }

    private BadInputException wrongType(String wanted) {
        return new BadInputException(Fault.in(name, "wrong-type", "must be " + wanted));
    }
}
