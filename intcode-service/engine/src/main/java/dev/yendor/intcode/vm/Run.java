package dev.yendor.intcode.vm;

import org.jspecify.annotations.Nullable;

/**
 * What one call of {@link Machine#run} did.
 *
 * @param steps the instructions completed in this call
 * @param trap present with {@link Status#FAULT} and {@link Status#MEMORY_LIMIT}
 * @param watched with {@link Status#WATCH}, the cell that was written
 */
public record Run(
        Status status,
        long[] output,
        long steps,
        @Nullable Trap trap,
        @Nullable Long watched) {

    /** The outputs from 0 to 127, as characters. */
    public String text() {
        var text = new StringBuilder();
        for (long value : output) {
            if (isText(value)) {
                text.append((char) value);
            }
        }
        return text.toString();
    }

    public static boolean isText(long value) {
        return value >= 0 && value <= 127;
    }
}
