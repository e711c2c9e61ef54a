package dev.yendor.store;

import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** One unit of writing. Nothing in it is visible or durable until {@link Database#write} returns. */
public final class Transaction {
    private static final String LOCK_ID = "hashtextextended(current_schema() || ' ' || ?, 0)";

    private final Handle handle;
    private final boolean shared;
    private final List<Runnable> afterCommit = new ArrayList<>();

    /** @param shared whether other transactions run at the same time */
    Transaction(Handle handle, boolean shared) {
        this.handle = handle;
        this.shared = shared;
    }

    public Handle sql() {
        return handle;
    }

    /**
     * Waits until no other transaction, in any replica, holds this name, and holds it to the end. Take it before reading
     * what you are about to change, and take several always in the same order.
     */
    public void lock(String name) {
        if (shared) {
            handle.execute("SELECT pg_advisory_xact_lock(" + LOCK_ID + ")", name);
        }
    }

    /** As {@link #lock}, but returns false at once if the name is taken. */
    boolean tryLock(String name) {
        return !shared
                || handle.select("SELECT pg_try_advisory_xact_lock(" + LOCK_ID + ")", name)
                        .mapTo(boolean.class)
                        .one();
    }

    /** Runs once the change is durable, and never if it is rolled back. */
    public void afterCommit(Runnable action) {
        afterCommit.add(action);
    }

    void committed() {
        afterCommit.forEach(Runnable::run);
    }
}
