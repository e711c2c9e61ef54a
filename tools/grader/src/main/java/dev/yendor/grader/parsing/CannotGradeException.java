package dev.yendor.grader.parsing;

/** The program accepts no valid scene, so none of its refusals would prove anything. The message says what it did. */
public final class CannotGradeException extends Exception {
    private static final long serialVersionUID = 1;

    private final String words;

    public CannotGradeException(String why, String words) {
        super(why, null, false, false);
        this.words = words;
    }

    /** What the program printed. */
    public String words() {
        return words;
    }
}
