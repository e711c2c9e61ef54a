package dev.yendor.render.server.plan;

/** A plan asks for something that this release does not know. A later one made it, and can draw it. */
public final class NotUnderstoodException extends RuntimeException {
    private static final long serialVersionUID = 1;

    NotUnderstoodException(String what) {
        super(what, null, false, false);
    }
}
