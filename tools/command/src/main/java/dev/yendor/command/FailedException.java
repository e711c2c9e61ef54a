package dev.yendor.command;

/** The command was understood but could not be done. Its message is shown as it is, and the exit status is 1. */
public final class FailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public FailedException(String message) {
        super(message);
    }
}
