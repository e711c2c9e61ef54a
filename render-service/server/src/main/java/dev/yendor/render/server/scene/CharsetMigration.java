package dev.yendor.render.server.scene;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.input.Text;
import dev.yendor.render.scene.Bundle;
import dev.yendor.render.scene.Upload;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.render.server.storage.PendingBlob;
import dev.yendor.runtime.admission.MemoryBudget;
import dev.yendor.store.Database;
import jakarta.inject.Singleton;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipException;
import org.apache.commons.io.function.Uncheck;
import org.jboss.logging.Logger;

/**
 * Looks once at each scene that 0.1.0 stored. That release told a file's encoding by a rule of its own. Where today's reading
 * would differ, this notes the encoding in the scene's head, so that its files, its id and its pictures stay as they were.
 */
@Singleton
public final class CharsetMigration {
    private static final Logger LOG = Logger.getLogger(CharsetMigration.class);

    private final Database database;
    private final Blobs blobs;
    private final SceneLoader loader;
    private final MemoryBudget memory;

    /** A row of the queue. */
    public record Pending(String owner, String id) {}

    CharsetMigration(Database database, Blobs blobs, SceneLoader loader, MemoryBudget memory) {
        this.database = database;
        this.blobs = blobs;
        this.loader = loader;
        this.memory = memory;
    }

    /** Returns whether there was one. */
    public boolean migrateOne() {
        Optional<Pending> next = database.read(sql -> sql.select("SELECT owner, id FROM scene_to_migrate LIMIT 1")
                .mapTo(Pending.class)
                .findOne());
        next.ifPresent(scene -> {
            Uncheck.run(() -> migrate(scene));
            database.change(transaction -> transaction
                    .sql()
                    .execute("DELETE FROM scene_to_migrate WHERE owner = ? AND id = ?", scene.owner, scene.id));
        });
        return next.isPresent();
    }

    private void migrate(Pending scene) throws IOException {
        try (SceneZip.Reader stored = loader.open(scene.owner, scene.id);
                var ignored = memory.reserve(
                        scene.owner, Math.min(memory.bytes(), 2 * stored.head.fileBytes()), "The scene")) {
            SceneZip.Head old = stored.head;
            Upload upload = stored.files();
            Map<String, String> charsets = new TreeMap<>();
            upload.files()
                    .forEach((name, bytes) ->
                            misread(name, bytes).ifPresent(charset -> charsets.put(name, charset.name())));
            if (!charsets.isEmpty()) {
                var head = new SceneZip.Head(
                        old.entry(),
                        old.bonus(),
                        old.wallFaces(),
                        old.standIns(),
                        old.fileBytes(),
                        old.decodingBytes(),
                        charsets);
                try (PendingBlob draft = blobs.draft(BlobKeys.scene(scene.owner, scene.id))) {
                    SceneZip.write(head, new Bundle(old.entry(), upload), draft.stream());
                    draft.commit();
                }
            }
        } catch (NoSuchFileException | ZipException | EOFException | IllegalArgumentException e) {
            LOG.infof("The scene %s is deleted or damaged, and is not migrated: %s", scene.id, e);
        }
    }

    /** The encoding that a file was stored in, if it would now be read as another. An XPM was text only if it was UTF-16. */
    private static Optional<Charset> misread(String name, byte[] bytes) {
        boolean wasText =
                name.toLowerCase(Locale.ROOT).endsWith(".cub") || bytes.length > 1 && (bytes[0] == 0 || bytes[1] == 0);
        return Optional.of(bytes)
                .filter(file -> wasText)
                .map(CharsetMigration::storedAs)
                .filter(charset -> !Text.normalize(new String(bytes, charset)).equals(Text.decode(bytes)));
    }

    private static Charset storedAs(byte[] bytes) {
        int start = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | bytes[1] & 0xff;
        if (start == 0xfffe || start > 0xff && start % 0x100 == 0) {
            return UTF_16LE;
        } else if (start == 0xfeff || start > 0 && start <= 0xff) {
            return UTF_16BE;
        }
        String text = new String(bytes, UTF_8);
        return text.startsWith("\uFEFF") || Arrays.equals(text.getBytes(UTF_8), bytes)
                ? UTF_8
                : Charset.forName("windows-1252");
    }
}
