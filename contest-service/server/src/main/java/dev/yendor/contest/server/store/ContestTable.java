package dev.yendor.contest.server.store;

import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.lineup.Secret;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.Json;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** The SQL of contests, on one connection. */
public record ContestTable(Handle sql) {
    private static final String ENDING = "status IN ('CLOSING', 'DELETING') OR revealed = 0 AND status = 'CLOSED'";
    private static final String UNPLAYED = "baselines < size AND status <> 'DELETING'";

    /** The contests that are ending, or will at a deadline. */
    public static final String UNSETTLED = "contest WHERE status = 'OPEN' AND deadline IS NOT NULL OR " + ENDING;

    public static final String WITHOUT_BASELINES = "contest WHERE " + UNPLAYED;

    /** How many contests a background step looks at. */
    private static final int BATCH = 200;

    /** The lock under which an owner's contests and entries are counted. It is taken before a contest's own. */
    public static String quotaLock(String owner) {
        return "contests of " + owner;
    }

    public Optional<Contest> find(String id) {
        return sql.select("SELECT * FROM contest WHERE id = ? AND status <> 'DELETING'", id)
                .map(ContestTable::read)
                .findOne();
    }

    /** Someone else's contest is not found either. */
    public Contest get(String owner, String id) {
        return find(id).filter(contest -> contest.owner().equals(owner))
                .orElseThrow(() -> ProblemException.notFound("contest", id));
    }

    /** Newest first. */
    public List<Contest> list(String owner, @Nullable String name, @Nullable String before, int count) {
        return sql.createQuery("SELECT * FROM contest WHERE owner = :owner AND status <> 'DELETING'"
                        + (name == null ? "" : " AND name = :name")
                        + (before == null ? "" : " AND id < :before")
                        + " ORDER BY id DESC LIMIT :count")
                .bind("owner", owner)
                .bind("name", name)
                .bind("before", before)
                .bind("count", count)
                .map(ContestTable::read)
                .list();
    }

    public int countWith(ContestStatus status) {
        return sql.select("SELECT COUNT(*) FROM contest WHERE status = ?", status.name())
                .mapTo(int.class)
                .one();
    }

    public void insert(Contest contest) {
        sql.createUpdate("INSERT INTO contest (id, owner, name, suite, sets, size, secret, status, deadline)"
                        + " VALUES (?, ?, ?, ?, ?, ?, ?, 'OPEN', ?)")
                .bind(0, contest.id())
                .bind(1, contest.owner())
                .bind(2, contest.name())
                .bind(3, contest.suite())
                .bind(4, Json.text(contest.lineup()))
                .bind(5, contest.lineup().size())
                .bind(6, contest.secret().hex())
                .bind(
                        7,
                        contest.deadline() == null
                                ? null
                                : (Long) contest.deadline().toEpochMilli())
                .execute();
    }

    public List<String> pastDeadline(Instant now) {
        return sql.select(
                        "SELECT id FROM contest WHERE status = 'OPEN' AND deadline <= ? LIMIT ?",
                        now.toEpochMilli(),
                        BATCH)
                .mapTo(String.class)
                .list();
    }

    /** Those that are closing or being deleted, and any that closed before games had to be revealed. */
    public List<Contest> ending() {
        return oneOfEachOwner(ENDING, "RANDOM()");
    }

    /** Those whose baselines have games to play; first one that is closing, then the nearest to done. */
    public List<Contest> withoutBaselines() {
        return oneOfEachOwner(UNPLAYED, "status, size - baselines");
    }

    /** Owners take turns, so one with many contests delays nobody else's. Of an owner's, one that is stuck comes last. */
    private List<Contest> oneOfEachOwner(String condition, String order) {
        return sql.select(
                        "SELECT * FROM (SELECT contest.*, ROW_NUMBER() OVER (PARTITION BY owner ORDER BY"
                                + " CASE WHEN waiting_for IS NULL THEN 0 ELSE 1 + ABS(RANDOM()) END, " + order
                                + ") AS place FROM contest WHERE " + condition + ") ranked WHERE place = 1 LIMIT ?",
                        BATCH)
                .map(ContestTable::read)
                .list();
    }

    /** Returns false if another replica has counted these games, or the contest is gone. */
    public boolean advanceBaselines(String id, int from, int to) {
        return sql.execute("UPDATE contest SET baselines = ? WHERE id = ? AND baselines = ?", to, id, from) == 1;
    }

    public void setWaitingFor(String id, @Nullable String reason) {
        sql.createUpdate("UPDATE contest SET waiting_for = ? WHERE id = ?")
                .bind(0, reason)
                .bind(1, id)
                .execute();
    }

    public void beginClosing(String id) {
        sql.execute("UPDATE contest SET status = 'CLOSING' WHERE id = ? AND status = 'OPEN'", id);
    }

    public void finishClosing(String id, String digest, Instant now) {
        sql.execute(
                "UPDATE contest SET status = 'CLOSED', digest = ?, closed_at = ?, waiting_for = NULL"
                        + " WHERE id = ? AND status = 'CLOSING'",
                digest,
                now.toEpochMilli(),
                id);
    }

    public void markRevealed(String id) {
        sql.execute("UPDATE contest SET revealed = 1 WHERE id = ?", id);
    }

    public void beginDeleting(String id) {
        sql.execute("UPDATE contest SET status = 'DELETING' WHERE id = ?", id);
    }

    public void delete(String id) {
        sql.execute("DELETE FROM contest WHERE id = ?", id);
    }

    private static Contest read(ResultSet row, StatementContext context) throws SQLException {
        return new Contest(
                row.getString("id"),
                row.getString("owner"),
                row.getString("name"),
                row.getString("suite"),
                Json.read(row.getString("sets"), Lineup.class),
                new Secret(row.getString("secret")),
                ContestStatus.valueOf(row.getString("status")),
                instant(row, "deadline"),
                row.getInt("baselines"),
                row.getString("waiting_for"),
                instant(row, "closed_at"),
                row.getString("digest"),
                row.getInt("format"));
    }

    private static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
        return row.getObject(column) == null ? null : Instant.ofEpochMilli(row.getLong(column));
    }
}
