package dev.yendor.render.server.download;

import dev.yendor.render.server.storage.Blobs;
import dev.yendor.render.server.storage.FrameEntry;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads some of a chunk's pictures, in order, with one request. No byte of a picture is given out before all of it is checked. */
final class ChunkPictures implements Closeable {
    /** A larger picture is read twice, and never held. */
    static final int MOST_HELD = 2 << 20;

    private static final int BUFFER_BYTES = 1 << 16;

    private final Blobs blobs;
    private final String key;
    private final long end;
    private @Nullable InputStream in;
    private long at;

    /** One picture, which is read only if it is asked for. */
    final class Stored {
        private final long start;
        private final FrameEntry.Part part;

        Stored(long start, FrameEntry.Part part) {
            this.start = start;
            this.part = part;
        }

        int length() {
            return part.length();
        }

        int crc32() {
            return part.crc32();
        }

        byte[] read() throws IOException {
            InputStream chunk = seek();
            byte[] bytes = part.length() <= MOST_HELD
                    ? IOUtils.readFully(chunk, part.length())
                    : chunk.readNBytes(part.length());
            var sum = new CRC32();
            sum.update(bytes);
            check(bytes.length, sum);
            return bytes;
        }

        void copyTo(OutputStream out) throws IOException {
            if (part.length() <= MOST_HELD) {
                out.write(read());
                return;
            }
            copy(seek(), OutputStream.nullOutputStream());
            try (InputStream again = blobs.open(key, start, part.length())) {
                copy(again, out);
            }
        }

        private void copy(InputStream from, OutputStream to) throws IOException {
            var sum = new CRC32();
            check(
                    IOUtils.copyLarge(new CheckedInputStream(from, sum), to, 0, part.length(), new byte[BUFFER_BYTES]),
                    sum);
        }

        private void check(long length, CRC32 sum) throws ZipException {
            if (length != part.length() || (int) sum.getValue() != part.crc32()) {
                throw new ZipException("A picture of " + key + " does not match its checksum");
            }
        }

        private InputStream seek() throws IOException {
            if (start < at || start + part.length() > end) {
                throw new ZipException(key + " has a damaged index");
            }
            if (in == null) {
                in = new BufferedInputStream(blobs.open(key, start, end - start), BUFFER_BYTES);
            } else {
                in.skipNBytes(start - at);
            }
            at = start + part.length();
            return in;
        }
    }

    /** @param end where the last picture ends that may be asked for */
    ChunkPictures(Blobs blobs, String key, long end) {
        this.blobs = blobs;
        this.key = key;
        this.end = end;
    }

    @Override
    public void close() throws IOException {
        if (in != null) {
            in.close();
        }
    }
}
