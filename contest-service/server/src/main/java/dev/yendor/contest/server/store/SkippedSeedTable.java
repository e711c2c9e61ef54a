package dev.yendor.contest.server.store;

import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The SQL of the seeds that gave no game, on one connection. It only spares work: anyone would find the same by trying. */
public record SkippedSeedTable(Handle sql) {
    /** How many seeds to skip, by index, for those games from {@code from} up to {@code until} that have any. */
    public Map<Integer, Integer> between(String contest, int from, int until) {
        return sql.select(
                        "SELECT game_index, skipped FROM skipped_seed WHERE contest_id = ? AND game_index >= ? AND game_index < ?",
                        contest,
                        from,
                        until)
                .map((row, context) -> Map.entry(row.getInt(1), row.getInt(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Does nothing if more are known already, or the contest is gone. */
    public void skip(String contest, int index, int skipped) {
        sql.execute("""
                INSERT INTO skipped_seed (contest_id, game_index, skipped) SELECT id, ?, ? FROM contest WHERE id = ?
                ON CONFLICT (contest_id, game_index) DO UPDATE SET skipped = excluded.skipped
                WHERE skipped_seed.skipped < excluded.skipped
                """, index, skipped, contest);
    }
}
