package dev.yendor.render.server.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipException;

/**
 * The front of a chunk. A chunk is one object, whose numbers are big-endian:
 *
 * <ol>
 *   <li>the magic {@code YIDX};
 *   <li>a {@link FrameEntry} of fixed size for each frame, which in a job with notes ends with the place of its own;
 *   <li>a CRC-32 for each entry, which also covers the chunk's key and the entry's number;
 *   <li>the pictures, frame by frame and layer by layer;
 *   <li>in a job with notes, each frame's {@link FrameNotes}.
 * </ol>
 *
 * The chunks of 0.1.0 begin with {@code YCH1} or {@code YCH2}, and lack the third part.
 */
public record ChunkIndex(String key, int frames, int layers, boolean hasNotes) {
    static final int MAGIC = 0x59494458;
    static final int NOTES_PLACE_BYTES = Long.BYTES + Integer.BYTES;

    private static final Set<Integer> MAGIC_WITHOUT_CHECKSUMS = Set.of(0x59434831, 0x59434832);

    /** Where the nth entry starts. */
    int position(int nth) {
        return Integer.BYTES + nth * entryBytes();
    }

    /** Where the pictures start. */
    int bytes() {
        return position(frames) + frames * Integer.BYTES;
    }

    int entryBytes() {
        return FrameEntry.bytes(layers) + (hasNotes ? NOTES_PLACE_BYTES : 0);
    }

    int checksum(int nth, ByteBuffer entry) {
        var sum = new CRC32();
        sum.update(key.getBytes(UTF_8));
        sum.update(ByteBuffer.allocate(Integer.BYTES).putInt(0, nth));
        sum.update(entry);
        return (int) sum.getValue();
    }

    /**
     * Reads and checks some of the entries, with their notes.
     *
     * @throws EOFException if the chunk is cut short
     * @throws ZipException if it is damaged
     */
    public List<FrameEntry> read(Blobs blobs, int first, int count) throws IOException {
        ByteBuffer index = readEntries(blobs, first, count);
        ByteBuffer notes = hasNotes ? readNotes(blobs, index) : ByteBuffer.allocate(0);
        List<FrameEntry> entries = new ArrayList<>(count);
        for (int n = 0; n < count; n++) {
            FrameEntry entry = FrameEntry.readFrom(
                    index.position(n * entryBytes()), layers, hasNotes ? FrameNotes.read(notes, key) : FrameNotes.NONE);
            require(entry.isPossible());
            entries.add(entry);
        }
        return entries;
    }

    private ByteBuffer readEntries(Blobs blobs, int first, int count) throws IOException {
        try (InputStream in = blobs.open(key, 0, position(frames) + (first + count) * (long) Integer.BYTES)) {
            int magic = take(in, Integer.BYTES).getInt();
            in.skipNBytes(position(first) - Integer.BYTES);
            ByteBuffer entries = take(in, count * entryBytes());
            if (!MAGIC_WITHOUT_CHECKSUMS.contains(magic)) {
                require(magic == MAGIC);
                in.skipNBytes(position(frames) - position(first + count) + first * (long) Integer.BYTES);
                ByteBuffer sums = take(in, count * Integer.BYTES);
                for (int n = 0; n < count; n++) {
                    require(sums.getInt() == checksum(first + n, entries.slice(n * entryBytes(), entryBytes())));
                }
            }
            return entries;
        }
    }

    private ByteBuffer readNotes(Blobs blobs, ByteBuffer entries) throws IOException {
        long from = entries.getLong(entryBytes() - NOTES_PLACE_BYTES);
        long to = entries.getLong(entries.capacity() - NOTES_PLACE_BYTES)
                + entries.getInt(entries.capacity() - Integer.BYTES);
        require(from > 0 && to > from && to - from <= Integer.MAX_VALUE);
        try (InputStream in = blobs.open(key, from, to - from)) {
            return take(in, (int) (to - from));
        }
    }

    private ByteBuffer take(InputStream in, int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException(key + " is cut short");
        }
        return ByteBuffer.wrap(bytes);
    }

    private void require(boolean sound) throws ZipException {
        if (!sound) {
            throw new ZipException(key + " has a damaged index");
        }
    }
}
