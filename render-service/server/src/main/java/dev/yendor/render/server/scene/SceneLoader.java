package dev.yendor.render.server.scene;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.render.cub.CubFile;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.cub.Strictness;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.server.RenderLimits;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.runtime.admission.MemoryBudget;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Fetches stored scenes, in whichever form is needed, for coordinators and workers alike. It needs no database. */
@Startup
@Singleton
public final class SceneLoader {
    /** A stored scene was accepted once, and one that is strictly valid reads the same leniently. */
    private static final Strictness STORED = Strictness.LENIENT;

    private final Blobs blobs;
    private final DecodedCache cache;
    private final MemoryBudget memory;
    private final Limits limits;

    private record Decoded(String owner, String id) {}

    private record AllDecoded(String owner, String id) {}

    private record Parsed(String owner, String id) {}

    SceneLoader(Blobs blobs, DecodedCache cache, MemoryBudget memory, RenderLimits bounds) {
        this.blobs = blobs;
        this.cache = cache;
        this.memory = memory;
        this.limits = bounds.engine();
    }

    /** The scene, ready to draw. Hold no reservation while asking: a large one takes the whole budget to decode. */
    public Scene decoded(String owner, String id) throws IOException {
        var key = new Decoded(owner, id);
        Optional<Scene> known = cache.find(key);
        if (known.isPresent()) {
            return known.get();
        }
        try (SceneZip.Reader stored = open(owner, id);
                var ignored = makeRoom(owner, stored.head.fileBytes() + stored.head.decodingBytes())) {
            return cache.get(key, () -> source(stored).decode(), Scene::bytes);
        }
    }

    /** Every level of the scene, ready to draw, for play that may pass from one to the next. */
    public List<Scene> decodedLevels(String owner, String id) throws IOException {
        var key = new AllDecoded(owner, id);
        Optional<List<Scene>> known = cache.find(key);
        if (known.isPresent()) {
            return known.get();
        }
        try (SceneZip.Reader stored = open(owner, id);
                var room = makeRoom(owner, stored.head.fileBytes() + stored.head.decodingBytes())) {
            SceneSource source = source(stored);
            room.add((source.levels().size() - 1) * source.decodedBytes(), "The scene");
            return cache.get(
                    key,
                    () -> IntStream.range(0, source.levels().size())
                            .mapToObj(source::decode)
                            .toList(),
                    levels -> levels.stream().mapToLong(Scene::bytes).sum());
        }
    }

    /** A scene that is too large for the budget alone may have the cache's room too. */
    private MemoryBudget.Reservation makeRoom(String owner, long bytes) {
        boolean needsCache = bytes > memory.bytes() && bytes < memory.bytes() * 4 / 3;
        MemoryBudget.Reservation room = memory.reserve(owner, needsCache ? memory.bytes() : bytes, "The scene");
        if (bytes > memory.bytes() / 2) {
            cache.clear();
        }
        return room;
    }

    /** The scene with all its levels and sounds, not yet decoded. It is not kept, and the caller reserves its memory. */
    public SceneSource source(String owner, String id) throws IOException {
        try (SceneZip.Reader stored = open(owner, id)) {
            return source(stored);
        }
    }

    /** The memory needed to hold the scene's source, and to decode and hold any one of its levels. */
    public long sourceBytes(String owner, String id) throws IOException {
        try (SceneZip.Reader stored = open(owner, id)) {
            return stored.head.fileBytes() + stored.head.decodingBytes();
        }
    }

    /** The map and header, which is all that checking a shot needs. */
    public Level level(String owner, String id) throws IOException {
        return cache.get(
                new Parsed(owner, id),
                () -> {
                    try (SceneZip.Reader stored = open(owner, id)) {
                        CubFile file = CubFile.read(
                                stored.text(), stored.head.options().dialect(), limits, STORED);
                        return file.level()
                                .orElseThrow(() ->
                                        new BadInputException(file.report().errors()));
                    }
                },
                level -> 4096L + level.grid().cells());
    }

    /** The {@code .cub} as it was uploaded or generated. */
    byte[] text(String owner, String id) throws IOException {
        try (SceneZip.Reader stored = open(owner, id)) {
            return stored.text();
        }
    }

    private SceneSource source(SceneZip.Reader stored) throws IOException {
        return SceneSource.open(stored.readableFiles(), stored.head.entry(), stored.head.options(), limits, STORED);
    }

    SceneZip.Reader open(String owner, String id) throws IOException {
        return new SceneZip.Reader(id, blobs.open(BlobKeys.scene(owner, id), 0, -1));
    }
}
