package dev.yendor.render.server.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** Objects that appear whole or not at all. A missing one is a {@link NoSuchFileException}. */
public interface Blobs {
    /** Long enough for the writer of a new pending file to have locked it. */
    Duration AGE_OF_ABANDONED = Duration.ofSeconds(5);

    /** Starts an object, which replaces any of that key once it is committed. */
    PendingBlob draft(String key) throws IOException;

    /** Reads from an offset to the end, or {@code length} bytes if that is not negative. */
    InputStream open(String key, long offset, long length) throws IOException;

    boolean exists(String key) throws IOException;

    void delete(String key) throws IOException;

    /** Deletes every object under a prefix that ends in a slash. */
    void deleteAll(String prefix) throws IOException;

    /** Removes the pending files of processes that died while they wrote them. */
    void removeAbandoned() throws IOException;

    /** Where the objects are, if that is on a disk. */
    default Optional<Path> folder() {
        return Optional.empty();
    }

    default void put(String key, byte[] bytes) throws IOException {
        try (PendingBlob draft = draft(key)) {
            draft.write(ByteBuffer.wrap(bytes), 0);
            draft.commit();
        }
    }

    default byte[] read(String key) throws IOException {
        try (InputStream in = open(key, 0, -1)) {
            return in.readAllBytes();
        }
    }
}
