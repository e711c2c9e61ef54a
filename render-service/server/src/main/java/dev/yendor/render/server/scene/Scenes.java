package dev.yendor.render.server.scene;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Page;
import dev.yendor.http.ProblemException;
import dev.yendor.render.cub.Level;
import dev.yendor.render.scene.Bundle;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.server.RenderLimits;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.render.server.storage.PendingBlob;
import dev.yendor.runtime.IdempotencyKey;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.Json;
import dev.yendor.store.Database;
import dev.yendor.store.Idempotency;
import dev.yendor.store.Transaction;
import dev.yendor.store.UsageQuery;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Each owner's stored scenes. A scene's files are in the frame store before its row says that they are. */
@Singleton
public final class Scenes {
    /** A removal that has taken longer was cut short by a crash. */
    private static final Duration LONGEST_REMOVAL = Duration.ofMinutes(2);

    private final Database database;
    private final Idempotency idempotency;
    private final Blobs blobs;
    private final UsageQuery count;

    /** @param created false if the owner had this content already */
    record Stored(SceneView scene, boolean created) {}

    /** A scene with its place in the list. */
    public record Row(String listed, String description) {
        SceneView view() {
            return Json.read(description, SceneView.class);
        }
    }

    Scenes(Database database, Idempotency idempotency, Blobs blobs, RenderLimits limits) {
        this.database = database;
        this.idempotency = idempotency;
        this.blobs = blobs;
        count = limits.sceneCount();
    }

    /** Held by whoever adds or removes an owner's scenes, or makes a job depend on them. */
    public static void lock(Transaction transaction, String owner) {
        transaction.lock("scenes of " + owner);
    }

    /** How a scene was generated. */
    record Origin(long seed, boolean furnished) {}

    Stored store(
            String owner,
            SceneSource source,
            SceneOptions options,
            @Nullable Origin origin,
            @Nullable String name,
            Optional<IdempotencyKey> key)
            throws IOException {
        Bundle bundle = source.bundle();
        var head = new SceneZip.Head(
                bundle.entry(),
                options.dialect() != null,
                options.wallFaces(),
                options.standIns(),
                source.bytes(),
                source.decodedBytes() + source.workingBytes(),
                null);
        String id = SceneZip.id(head, bundle.upload());
        if (database.read(sql -> find(sql, owner, id)).isEmpty()) {
            requireRoom(owner);
            source.verify();
            putFiles(owner, id, head, bundle);
        }
        Level level = source.level();
        var scene = new SceneView(
                id,
                bundle.entry(),
                level.dialect().toString(),
                level.header().width(),
                level.header().height(),
                level.grid().width(),
                level.grid().height(),
                Pose.of(level.start()),
                List.copyOf(bundle.upload().files().keySet()),
                source.decodedBytes(),
                origin == null ? null : origin.seed,
                source.warnings(),
                Instant.now().truncatedTo(ChronoUnit.MILLIS).toString(),
                origin != null && origin.furnished,
                name);
        Stored stored = idempotency.write(key, Stored.class, transaction -> {
            lock(transaction, owner);
            return find(transaction.sql(), owner, id)
                    .map(known -> new Stored(update(transaction, owner, known.updatedBy(scene)), false))
                    .orElseGet(() -> insert(transaction, owner, scene));
        });
        // A whole removal may have come between the files and the row. None can now, unless it removes this row too.
        if (stored.created && !blobs.exists(BlobKeys.scene(owner, id))) {
            putFiles(owner, id, head, bundle);
        }
        return stored;
    }

    private static SceneView update(Transaction transaction, String owner, SceneView scene) {
        transaction
                .sql()
                .execute(
                        "UPDATE scene SET description = ? WHERE owner = ? AND id = ?",
                        Json.text(scene),
                        owner,
                        scene.id());
        return scene;
    }

    private void putFiles(String owner, String id, SceneZip.Head head, Bundle bundle) throws IOException {
        try (PendingBlob draft = blobs.draft(BlobKeys.scene(owner, id))) {
            SceneZip.write(head, bundle, draft.stream());
            draft.commit();
        }
    }

    private void requireRoom(String owner) {
        if (database.read(sql -> count.used(sql, owner)) >= count.most(owner)) {
            throw new BadInputException(Fault.of(
                    "too-many-scenes",
                    "You may keep " + count.most(owner) + " scenes (yendor.limits.scenes). Delete some."));
        }
    }

    private Stored insert(Transaction transaction, String owner, SceneView scene) {
        if (transaction
                .sql()
                .select(
                        "SELECT 1 FROM scene_removal WHERE owner = ? AND id = ? AND since > ?",
                        owner,
                        scene.id(),
                        System.currentTimeMillis() - LONGEST_REMOVAL.toMillis())
                .mapTo(int.class)
                .findOne()
                .isPresent()) {
            throw ProblemException.unavailable("scene-deleted", "The same scene was being deleted. Send it again.");
        }
        transaction
                .sql()
                .execute(
                        "INSERT INTO scene (owner, id, listed, description) VALUES (?, ?, ?, ?)",
                        owner,
                        scene.id(),
                        Ids.next(),
                        Json.text(scene));
        return new Stored(scene, true);
    }

    public SceneView get(String owner, String id) {
        return database.read(sql -> find(sql, owner, id)).orElseThrow(() -> ProblemException.notFound("scene", id));
    }

    public static Optional<SceneView> find(Handle sql, String owner, String id) {
        if (!id.matches("[0-9a-f]{32}")) {
            return Optional.empty();
        }
        return sql.select("SELECT listed, description FROM scene WHERE owner = ? AND id = ?", owner, id)
                .mapTo(Row.class)
                .findOne()
                .map(Row::view);
    }

    Page<SceneView> list(String owner, int size, @Nullable String cursor) {
        List<Row> rows = database.read(sql -> sql.select(
                        "SELECT listed, description FROM scene WHERE owner = ? AND listed < ? ORDER BY listed DESC LIMIT ?",
                        owner,
                        requireNonNullElse(cursor, "z"),
                        size + 1)
                .mapTo(Row.class)
                .list());
        return Page.of(rows, size, Row::listed).map(Row::view);
    }

    void delete(String owner, String id) {
        database.change(transaction -> {
            lock(transaction, owner);
            Handle sql = transaction.sql();
            sql.select(
                            "SELECT id FROM job JOIN job_scene ON job = id WHERE scene = ? AND owner = ? AND status IN ('QUEUED', 'RUNNING', 'PAUSED') LIMIT 1",
                            id,
                            owner)
                    .mapTo(String.class)
                    .findOne()
                    .ifPresent(job -> {
                        throw ProblemException.conflict(
                                "scene-in-use", "The unfinished job " + job + " uses this scene.");
                    });
            if (sql.execute("DELETE FROM scene WHERE owner = ? AND id = ?", owner, id) == 0) {
                throw ProblemException.notFound("scene", id);
            }
            sql.execute(
                    "INSERT INTO scene_removal (owner, id, since) VALUES (?, ?, ?) ON CONFLICT (owner, id) DO UPDATE SET since = excluded.since",
                    owner,
                    id,
                    System.currentTimeMillis());
        });
        // The row goes first, so that no scene is ever listed without its files.
        try {
            Uncheck.run(() -> blobs.delete(BlobKeys.scene(owner, id)));
        } finally {
            database.change(transaction ->
                    transaction.sql().execute("DELETE FROM scene_removal WHERE owner = ? AND id = ?", owner, id));
        }
    }
}
