package dev.yendor.grader.picture;

import static java.util.Objects.requireNonNull;

/** The program gave no picture that can be judged. The message says why. */
public final class NoPictureException extends Exception {
    private static final long serialVersionUID = 1;

    private final String output;

    NoPictureException(String why, String output) {
        super(why, null, false, false);
        this.output = output;
    }

    public String why() {
        return requireNonNull(getMessage());
    }

    /** What the program printed. */
    public String output() {
        return output;
    }
}
