package dev.yendor.render.server.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import org.apache.commons.io.input.BoundedInputStream;

/** Objects as files in a folder, which every coordinator and worker must be able to reach. */
final class FolderBlobs implements Blobs {

    private final Path root;

    /** No owner's name begins with a dot. */
    private final Path pending;

    FolderBlobs(Path root) {
        this.root = root.toAbsolutePath();
        pending = this.root.resolve(".pending");
    }

    @Override
    public PendingBlob draft(String key) throws IOException {
        Path target = root.resolve(key);
        Path folder = requireNonNull(target.getParent());
        create(pending);
        return new PendingBlob(pending, (file, channel) -> {
            channel.force(false);
            create(folder);
            Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
            sync(folder);
        });
    }

    @Override
    public void removeAbandoned() throws IOException {
        PendingBlob.removeAbandoned(pending, AGE_OF_ABANDONED);
    }

    /** A new folder survives a power cut only once its parent has been synced. */
    private static void create(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Path parent = requireNonNull(folder.getParent());
            create(parent);
            Files.createDirectories(folder);
            sync(parent);
        }
    }

    private static void sync(Path folder) throws IOException {
        try (FileChannel entries = FileChannel.open(folder)) {
            entries.force(true);
        }
    }

    @Override
    public InputStream open(String key, long offset, long length) throws IOException {
        InputStream in =
                Channels.newInputStream(FileChannel.open(root.resolve(key)).position(offset));
        return length < 0
                ? in
                : BoundedInputStream.builder()
                        .setInputStream(in)
                        .setMaxCount(length)
                        .get();
    }

    @Override
    public Optional<Path> folder() {
        return Optional.of(root);
    }

    @Override
    public boolean exists(String key) {
        return Files.exists(root.resolve(key));
    }

    @Override
    public void delete(String key) throws IOException {
        Files.deleteIfExists(root.resolve(key));
    }

    @Override
    public void deleteAll(String prefix) throws IOException {
        Path folder = root.resolve(prefix);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Files.deleteIfExists(file);
            }
            Files.deleteIfExists(folder);
        } catch (NoSuchFileException alreadyGone) {
            return;
        }
    }
}
