package dev.yendor.command;

import java.io.PrintWriter;

/** A command that reports every failure in a form, and with a status, of its own. */
public interface OwnErrors {
    /** Shows the message, and returns the exit status. */
    int report(String message, PrintWriter err);
}
