package dev.yendor.store.journal;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.yendor.contracts.game.Game;
import dev.yendor.store.Database;

/** The rules of recently used games. A setup never changes, so no replica's copy can be stale. */
final class Setups {
    private static final int MOST_BYTES = 16 << 20;
    private static final int BYTES_PER_ENTRY = 2048;

    private final Database database;
    private final Rulebook rulebook;
    private final Cache<String, Entry> cache = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .weigher((String id, Entry entry) -> BYTES_PER_ENTRY + 2 * entry.length)
            .build();

    private record Entry(String owner, Game<?, ?> game, int length) {}

    Setups(Database database, Rulebook rulebook) {
        this.database = database;
        this.rulebook = rulebook;
    }

    Game<?, ?> of(String owner, String id) {
        Entry entry = cache.getIfPresent(id);
        if (entry == null || !entry.owner.equals(owner)) {
            entry = database.read(sql -> {
                var tables = new GameTables(sql);
                String kind = tables.get(owner, id).terms().kind();
                String setup = tables.setup(id);
                return new Entry(owner, rulebook.restore(kind, setup), setup.length());
            });
            cache.put(id, entry);
        }
        return entry.game;
    }

    void forget(String id) {
        cache.invalidate(id);
    }
}
