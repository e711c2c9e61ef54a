package dev.yendor.store;

import java.util.concurrent.TimeUnit;

/**
 * The rows that a background loop exists for. Once there are none, a database that only this process uses is not asked again
 * until something has been written, which is what lets an idle stack rest. It belongs to the loop's thread.
 */
public final class Pending {
    /** In case the file is changed by another program. */
    private static final long TRUSTED_NANOS = TimeUnit.SECONDS.toNanos(30);

    private static final long UNKNOWN = -1;

    private final Database database;
    private final String query;
    private long writesWhenEmpty = UNKNOWN;
    private long asked;

    /** @param rows a table and a condition, such as {@code job WHERE status = 'QUEUED'} */
    public Pending(Database database, String rows) {
        this.database = database;
        query = "SELECT 1 FROM " + rows + " LIMIT 1";
    }

    public boolean any() {
        long writes = database.writes();
        if (writes == writesWhenEmpty && System.nanoTime() - asked < TRUSTED_NANOS) {
            return false;
        }
        boolean found = database.read(sql -> sql.select(query).mapTo(int.class).findOne())
                .isPresent();
        writesWhenEmpty = found || database instanceof PostgresDatabase ? UNKNOWN : writes;
        asked = System.nanoTime();
        return found;
    }
}
