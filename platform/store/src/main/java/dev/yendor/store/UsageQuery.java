package dev.yendor.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.service.Owners;
import dev.yendor.runtime.usage.OwnerLimit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * How to read every owner's use of one resource.
 *
 * @param rows a query for the columns {@code owner} and {@code used}, which are summed by owner
 */
public record UsageQuery(String resource, @Nullable OwnerLimit limit, String rows) {
    /** A bean that has some. {@code GET /v1/usage} shows those of every such bean. */
    public interface Provider {
        List<UsageQuery> usage();
    }

    public UsageQuery(OwnerLimit limit, String rows) {
        this(limit.resource(), limit, rows);
    }

    /** By owner. One that is named is always there; with null, only those who have used something are, and no guest. */
    public Map<String, BigDecimal> run(Handle sql, @Nullable String owner) {
        Map<String, BigDecimal> used = new TreeMap<>(owner == null ? Map.of() : Map.of(owner, BigDecimal.ZERO));
        sql.select(
                        "SELECT owner, round(sum(used), 3) FROM (" + rows + ") AS each_owner WHERE owner "
                                + (owner == null ? "NOT LIKE" : "=") + " ? GROUP BY owner HAVING sum(used) > 0",
                        requireNonNullElse(owner, Owners.GUESTS_IN_SQL))
                .map((row, context) -> Map.entry(row.getString(1), plain(row.getBigDecimal(2))))
                .forEach(row -> used.put(row.getKey(), row.getValue()));
        return used;
    }

    public long used(Handle sql, String owner) {
        return requireNonNull(run(sql, owner).get(owner)).longValue();
    }

    public long most(String owner) {
        return limit == null ? Long.MAX_VALUE : limit.of(owner);
    }

    /** A whole number gets neither a point nor an exponent. */
    private static BigDecimal plain(BigDecimal number) {
        return new BigDecimal(number.stripTrailingZeros().toPlainString());
    }
}
