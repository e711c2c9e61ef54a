package dev.yendor.http;

import java.util.Optional;

/** What to tell a client whose whole number does not fit the type that takes it. */
final class WholeNumbers {
    private WholeNumbers() {}

    static boolean isOne(Object given) {
        return given instanceof String text && text.strip().matches("[-+]?\\d+");
    }

    /** Such as "from -2147483648 to 2147483647". Empty for a type that is not a whole number. */
    static Optional<String> rangeOf(Class<?> type) {
        if (type == int.class || type == Integer.class) {
            return Optional.of("from " + Integer.MIN_VALUE + " to " + Integer.MAX_VALUE);
        }
        if (type == long.class || type == Long.class) {
            return Optional.of("from " + Long.MIN_VALUE + " to " + Long.MAX_VALUE);
        }
        return Optional.empty();
    }
}
