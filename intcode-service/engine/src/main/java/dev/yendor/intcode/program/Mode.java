package dev.yendor.intcode.program;

import org.jspecify.annotations.Nullable;

/** How a parameter is read, in the order of the modes' digits. */
public enum Mode {
    POSITION,
    IMMEDIATE,
    RELATIVE;

    private static final Mode[] ALL = values();

    /** The mode of a word's parameter, counted from 0, unless its digit is no mode. */
    public static @Nullable Mode of(long word, int parameter) {
        int digit = digit(word, parameter);
        return digit < ALL.length ? ALL[digit] : null;
    }

    public static int digit(long word, int parameter) {
        return (int) ((parameter == 0 ? word / 100 : parameter == 1 ? word / 1_000 : word / 10_000) % 10);
    }

    /** What this mode adds to an instruction word when the parameter has it. */
    public int weight(int parameter) {
        return ordinal() * (parameter == 0 ? 100 : parameter == 1 ? 1_000 : 10_000);
    }
}
