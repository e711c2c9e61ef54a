package dev.yendor.store;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.runtime.usage.OwnerLimit;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import org.jdbi.v3.core.Handle;

/**
 * What each owner has stored of one kind of thing, and the most that it may. The count is a row of its own, which changes in
 * the same transaction as the things, so it holds across replicas and never needs them to be counted.
 *
 * @param table has the columns {@code owner}, its key, and {@code column}
 * @param refusal given an owner's limit, what it is told when it would pass that
 */
public record Quota(String table, String column, OwnerLimit limit, LongFunction<Fault> refusal) {
    /** Adds to an owner's count, or with a negative amount takes from it. Growing past the limit fails the transaction. */
    public void charge(Handle sql, String owner, long amount) {
        if (amount != 0 && add(sql, owner, amount) > limit.of(owner) && amount > 0) {
            throw new BadInputException(refusalFor(owner));
        }
    }

    /** For what is stored already, and so cannot be refused. Returns the new count. */
    public long add(Handle sql, String owner, long amount) {
        return sql.select(
                        "INSERT INTO " + table + " (owner, " + column
                                + ") VALUES (?, ?) ON CONFLICT (owner) DO UPDATE SET " + column + " = " + table + "."
                                + column + " + excluded." + column + " RETURNING " + column,
                        owner,
                        amount)
                .mapTo(long.class)
                .one();
    }

    /** How much more an owner may have. */
    public long left(Handle sql, String owner) {
        long used = sql.select("SELECT " + column + " FROM " + table + " WHERE owner = ?", owner)
                .mapTo(long.class)
                .findOne()
                .orElse(0L);
        return Math.max(0, limit.of(owner) - used);
    }

    /** The owners who have reached their limits. */
    public Set<String> full(Handle sql) {
        long least = limit.exceptions().values().stream().reduce(limit.usual(), Math::min);
        return sql.select("SELECT owner, " + column + " FROM " + table + " WHERE " + column + " >= ?", least)
                .map((row, context) -> Map.entry(row.getString(1), row.getLong(2)))
                .filter(count -> count.getValue() >= limit.of(count.getKey()))
                .map(Map.Entry::getKey)
                .set();
    }

    public Fault refusalFor(String owner) {
        return refusal.apply(limit.of(owner));
    }

    public UsageQuery usage() {
        return new UsageQuery(limit, "SELECT owner, " + column + " AS used FROM " + table);
    }
}
