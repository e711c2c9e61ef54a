package dev.yendor.render.server.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.hash.Hashes;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;

/** What {@link ArchiveOutput} has noted of an archive: where each of its steps ends, and what it passes on. Last is its length. */
final class ArchiveLayout {
    private final long[] notes;

    ArchiveLayout(long[] notes) {
        this.notes = notes;
    }

    long note(int index) {
        return notes[index];
    }

    long length() {
        return notes[notes.length - 1];
    }

    int bytes() {
        return notes.length * Long.BYTES;
    }

    /** As it is stored: the notes, and then a signature of them by the archive's tag. */
    byte[] toFile(String tag) {
        ByteBuffer body = ByteBuffer.allocate(bytes());
        body.asLongBuffer().put(notes);
        return ArrayUtils.addAll(body.array(), Hashes.hmac(tag.getBytes(UTF_8), body.array()));
    }

    /** Empty if the file is damaged, or is of another archive. */
    static Optional<ArchiveLayout> fromFile(byte[] file, String tag) {
        long[] notes = new long[Math.max(0, file.length - Hashes.sha256().getDigestLength()) / Long.BYTES];
        ByteBuffer.wrap(file).asLongBuffer().get(notes);
        return Optional.of(new ArchiveLayout(notes)).filter(layout -> Arrays.equals(layout.toFile(tag), file));
    }
}
