package dev.yendor.contracts.game;

/** Watches over a search, so that a server can account for its memory and stop it when its client has left. */
@FunctionalInterface
public interface Supervisor {
    Supervisor NONE = moreBytes -> {};

    /** Called every few milliseconds, before the search takes that much more heap. It stops the search by throwing. */
    void allow(long moreBytes);
}
