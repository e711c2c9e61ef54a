package dev.yendor.games;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameTypes;
import dev.yendor.store.Database;

/** The rules of recently used games. A setup never changes, so no replica's copy can be stale. */
final class GameCache {
    private static final int MOST_BYTES = 16 << 20;
    private static final int BYTES_PER_ENTRY = 2048;

    private final Database database;
    private final GameTypes types;
    private final Cache<String, Entry> cache = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .weigher((String id, Entry entry) -> BYTES_PER_ENTRY + 2 * entry.length)
            .build();

    private record Entry(String owner, Game<?, ?> game, int length) {}

    private record Setup(String name, String text) {}

    GameCache(Database database, GameTypes types) {
        this.database = database;
        this.types = types;
    }

    Game<?, ?> of(String owner, String id) {
        Entry entry = cache.getIfPresent(id);
        if (entry == null || !entry.owner.equals(owner)) {
            Setup setup = database.read(sql -> {
                var tables = new GameTables(sql);
                return new Setup(tables.get(owner, id).settings().game(), tables.setup(id));
            });
            entry = new Entry(owner, types.named(setup.name).restore(setup.text), setup.text.length());
            cache.put(id, entry);
        }
        return entry.game;
    }

    /** The game as it is stored now. No connection is held while its rules run. */
    Timeline<?, ?> timeline(String owner, String id) {
        return new Timeline<>(
                of(owner, id),
                database.read(sql -> new GameTables(sql).get(owner, id)),
                number -> database.read(sql -> new GameTables(sql).page(id, number)));
    }

    void forget(String id) {
        cache.invalidate(id);
    }
}
