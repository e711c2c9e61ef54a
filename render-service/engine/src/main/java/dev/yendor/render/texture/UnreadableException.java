package dev.yendor.render.texture;

/** A picture or sound file is damaged, or in a form that is not read. The message says which. */
public final class UnreadableException extends Exception {
    private static final long serialVersionUID = 1;

    public UnreadableException(String message) {
        super(message, null, false, false);
    }
}
