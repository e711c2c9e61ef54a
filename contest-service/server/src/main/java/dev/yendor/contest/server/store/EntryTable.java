package dev.yendor.contest.server.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.runtime.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The SQL of entries, on one connection. */
public record EntryTable(Handle sql) {
    private static final String SELECT = "SELECT id, contest_id, name, nonce FROM entry WHERE ";

    /** How far closing has read an entry's games: all those of so many services, and the next one's up to a cursor. */
    public record Reading(int servicesRead, @Nullable String readTo) {}

    public Optional<Entry> find(String id) {
        return sql.select(SELECT + "id = ?", id).mapTo(Entry.class).findOne();
    }

    /** Newest first. */
    public List<Entry> list(String contest, @Nullable String name, @Nullable String before, int count) {
        return sql.createQuery(SELECT + "contest_id = :contest" + (name == null ? "" : " AND name = :name")
                        + (before == null ? "" : " AND id < :before") + " ORDER BY id DESC LIMIT :count")
                .bind("contest", contest)
                .bind("name", name)
                .bind("before", before)
                .bind("count", count)
                .mapTo(Entry.class)
                .list();
    }

    /** The name of each of a contest's entries, by its id. */
    public Map<String, String> names(String contest) {
        return list(contest, null, null, Integer.MAX_VALUE).stream().collect(Collectors.toMap(Entry::id, Entry::name));
    }

    public int countIn(String contest) {
        return sql.select("SELECT COUNT(*) FROM entry WHERE contest_id = ?", contest)
                .mapTo(int.class)
                .one();
    }

    public void insert(Entry entry) {
        sql.execute(
                "INSERT INTO entry (id, contest_id, name, nonce) VALUES (?, ?, ?, ?)",
                entry.id(),
                entry.contestId(),
                entry.name(),
                entry.nonce());
    }

    public void setNonce(String id, @Nullable String nonce) {
        sql.createUpdate("UPDATE entry SET nonce = ? WHERE id = ?")
                .bind(0, nonce)
                .bind(1, id)
                .execute();
    }

    public Optional<Entry> anyUnsettled(String contest) {
        return sql.select(SELECT + "contest_id = ? AND settled = 0 LIMIT 1", contest)
                .mapTo(Entry.class)
                .findOne();
    }

    public Reading reading(String id) {
        return sql.select("SELECT services_read, read_to FROM entry WHERE id = ?", id)
                .mapTo(Reading.class)
                .one();
    }

    public void setReading(String id, Reading reading) {
        sql.createUpdate("UPDATE entry SET services_read = ?, read_to = ? WHERE id = ?")
                .bind(0, reading.servicesRead)
                .bind(1, reading.readTo)
                .bind(2, id)
                .execute();
    }

    public void setAgent(String id, ObjectNode agent) {
        sql.execute("UPDATE entry SET agent = ? WHERE id = ?", Json.text(agent), id);
    }

    /** What each entry that has said so says played it, by the entry's id. */
    public Map<String, ObjectNode> agents(String contest) {
        return agentsWhere("contest_id = ?", contest);
    }

    public @Nullable ObjectNode agent(String id) {
        return agentsWhere("id = ?", id).get(id);
    }

    private Map<String, ObjectNode> agentsWhere(String condition, String value) {
        return new TreeMap<>(sql.select("SELECT id, agent FROM entry WHERE agent IS NOT NULL AND " + condition, value)
                .map((row, context) -> Map.entry(row.getString(1), Json.read(row.getString(2), ObjectNode.class)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    public void markSettled(String id) {
        sql.execute("UPDATE entry SET settled = 1 WHERE id = ?", id);
    }

    public void delete(String id) {
        sql.execute("DELETE FROM entry WHERE id = ?", id);
    }
}
