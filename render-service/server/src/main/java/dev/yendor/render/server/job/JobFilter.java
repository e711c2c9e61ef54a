package dev.yendor.render.server.job;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.server.scene.EnumNames;
import dev.yendor.render.server.schedule.Status;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/**
 * Which jobs are meant. What is empty or null asks for any.
 *
 * @param tags a job must have them all
 * @param statuses it may have any one
 */
record JobFilter(
        @Nullable String owner,
        List<String> tags,
        List<Status> statuses,
        @Nullable String game,
        @Nullable Instant createdAfter,
        @Nullable Instant createdBefore) {
    private static final List<Status> SHOWN = List.copyOf(EnumSet.complementOf(EnumSet.of(Status.DELETED)));
    private static final long LATEST_ID_MILLIS = (1L << 48) - 1;

    static List<Status> statuses(String field, List<String> words) {
        return words.stream()
                .map(word -> EnumNames.parse(field, word, SHOWN))
                .distinct()
                .toList();
    }

    static @Nullable Instant time(String field, @Nullable String text) {
        try {
            // An offset's plus that was not escaped in a query arrives as a space.
            return text == null
                    ? null
                    : OffsetDateTime.parse(text.strip()
                                    .replaceFirst("(?<=^.{10}) ", "T")
                                    .replace(' ', '+'))
                            .toInstant();
        } catch (DateTimeParseException e) {
            throw new BadInputException(Fault.in(
                    field,
                    "bad-time",
                    "Write a time with its zone, such as 2030-01-31T18:00:00Z, not '" + text + "'."));
        }
    }

    /**
     * Selects these jobs, newest first.
     *
     * @param before only ids below this, if it is given
     */
    Query select(Handle sql, String columns, @Nullable String before, int limit) {
        var where = new StringBuilder("status <> 'DELETED'");
        List<Object> values = new ArrayList<>();
        BiConsumer<String, @Nullable String> and = (condition, value) -> {
            if (value != null) {
                where.append(" AND ").append(condition);
                values.add(value);
            }
        };
        and.accept("owner = ?", owner);
        and.accept("game = ?", game);
        and.accept("id < ?", before);
        and.accept("id >= ?", createdAfter == null ? null : firstIdAt(createdAfter.toEpochMilli() + 1));
        and.accept(
                "id < ?",
                createdBefore == null
                        ? null
                        : firstIdAt(createdBefore.plusNanos(999_999).toEpochMilli()));
        tags.forEach(tag -> and.accept("EXISTS (SELECT 1 FROM job_tag t WHERE t.job = id AND t.tag = ?)", tag));
        if (!statuses.isEmpty()) {
            where.append(
                    statuses.stream().map(Status::name).collect(Collectors.joining("', '", " AND status IN ('", "')")));
        }
        return sql.select(
                "SELECT " + columns + " FROM job WHERE " + where + " ORDER BY id DESC LIMIT " + limit,
                values.toArray());
    }

    boolean admits(Status status) {
        return status != Status.DELETED && (statuses.isEmpty() || statuses.contains(status));
    }

    /** An id begins with its time of creation, so the ids' index serves for times too. */
    private static String firstIdAt(long millis) {
        return new UUID(Math.max(0, Math.min(LATEST_ID_MILLIS, millis)) << 16, 0).toString();
    }
}
