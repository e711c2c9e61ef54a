package dev.yendor.grader.check;

import java.util.Locale;

/** The parts of a grading, in the order that they are reported. */
public enum Group {
    PARSING,
    PICTURE,
    WINDOW,
    LEAKS;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
