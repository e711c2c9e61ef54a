package dev.yendor.grader.check;

import java.util.Locale;

/** The parts of a grading, in the order that they run. */
public enum Group {
    PARSING,
    PICTURE,
    WINDOW;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
