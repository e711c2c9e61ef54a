package dev.yendor.render.server.download;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;

/**
 * Writes a zip of any size, uncompressed, so that the place of every byte can be worked out. It remembers nothing of the
 * frames' files, and goes through them again for the directory. Libraries keep every entry until the end, which is hundreds of
 * megabytes for a large job.
 */
final class ZipWriter {
    private static final int LOCAL = 0x04034b50;
    private static final int DESCRIPTOR = 0x08074b50;
    private static final int CENTRAL = 0x02014b50;
    private static final int END_64 = 0x06064b50;
    private static final int LOCATOR_64 = 0x07064b50;
    private static final int END = 0x06054b50;
    private static final short VERSION_64 = 45;
    private static final short SIZES_FOLLOW = 8;

    /** Every file is dated 1 January 2000, so the same frames give the same archive. */
    private static final int DOS_TIME = (20 << 9 | 1 << 5 | 1) << 16;

    private static final long MOST_32 = 0xffffffffL;
    private static final int MOST_16 = 0xffff;
    private static final int LOCAL_BYTES = 30;

    private final ArchiveOutput out;
    private final DoneFrames frames;
    private final FrameFiles files;
    private final ByteBuffer header = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);
    private final Map<Entry, Long> others = new LinkedHashMap<>();
    private long frameFiles;

    /** @param name in ASCII */
    record File(String name, int crc32, int length, ArchiveOutput.Writer content) {
        static File of(String name, ChunkPictures.Stored picture) {
            return new File(name, picture.crc32(), picture.length(), out -> out.write(picture));
        }

        static File of(String name, String text) {
            byte[] bytes = text.getBytes(UTF_8);
            var sum = new CRC32();
            sum.update(bytes);
            return new File(name, (int) sum.getValue(), bytes.length, out -> out.write(bytes));
        }

        private Entry entry() {
            return new Entry(name, false, crc32, length, length);
        }
    }

    /** A frame's files, of which each frame has the same number. */
    interface FrameFiles {
        List<File> of(DoneFrames.Frame frame) throws IOException;
    }

    private record Entry(String name, boolean framed, int crc32, long packedBytes, long bytes) {}

    private ZipWriter(ArchiveOutput out, DoneFrames frames, FrameFiles files) {
        this.out = out;
        this.frames = frames;
        this.files = files;
    }

    /** Writes the frames' files. Others may be added, and then the zip must be finished. */
    static ZipWriter begin(ArchiveOutput out, DoneFrames frames, FrameFiles files) throws IOException {
        return new ZipWriter(out, frames, files).storeFrames();
    }

    private ZipWriter storeFrames() throws IOException {
        frameFiles = out.each(frames, 0, out, (frame, count) -> {
            List<File> own = files.of(frame);
            for (File file : own) {
                store(file);
            }
            return count + own.size();
        });
        return this;
    }

    void add(File file) throws IOException {
        others.put(file.entry(), out.position());
        store(file);
    }

    /** A file's size and checksum may follow it only if it is deflated, so this one is, in blocks that are not compressed. */
    void add(String name, JsonOutput.Document document) throws IOException {
        long offset = out.position();
        writeLocal(new Entry(name, true, 0, 0, 0));
        long start = out.position();
        var blocks = new PlainDeflateStream(out);
        document.writeTo(out, blocks);
        blocks.finish();
        var entry = new Entry(
                name, true, (int) out.noted(blocks.crc32()), out.position() - start, out.noted(blocks.length()));
        header.putInt(DESCRIPTOR).putInt(entry.crc32);
        if (entry.packedBytes >= MOST_32) {
            header.putLong(entry.packedBytes).putLong(entry.bytes);
        } else {
            header.putInt((int) entry.packedBytes).putInt((int) entry.bytes);
        }
        flush();
        others.put(entry, offset);
    }

    void finish() throws IOException {
        long start = out.position();
        out.each(frames, 0, out, (frame, first) -> {
            long offset = first;
            for (File file : files.of(frame)) {
                list(file.entry(), offset);
                offset += LOCAL_BYTES + file.name.length() + (long) file.length;
            }
            return offset;
        });
        for (Map.Entry<Entry, Long> other : others.entrySet()) {
            list(other.getKey(), other.getValue());
        }
        writeEnd(frameFiles + others.size(), start, out.position());
    }

    private void store(File file) throws IOException {
        writeLocal(file.entry());
        file.content.writeTo(out);
    }

    private void list(Entry entry, long offset) throws IOException {
        long[] large = LongStream.of(entry.bytes, entry.packedBytes, offset)
                .filter(number -> number >= MOST_32)
                .toArray();
        int extraBytes = large.length == 0 ? 0 : 2 * Short.BYTES + large.length * Long.BYTES;
        putCommon(header.putInt(CENTRAL).putShort(VERSION_64), entry, extraBytes);
        header.putShort((short) 0)
                .putShort((short) 0)
                .putShort((short) 0)
                .putInt(0)
                .putInt((int) Math.min(offset, MOST_32))
                .put(entry.name.getBytes(US_ASCII));
        if (large.length > 0) {
            header.putShort((short) 1).putShort((short) (large.length * Long.BYTES));
            LongStream.of(large).forEach(header::putLong);
        }
        flush();
    }

    private void writeEnd(long files, long directory, long end) throws IOException {
        long size = end - directory;
        if (files >= MOST_16 || end >= MOST_32) {
            header.putInt(END_64)
                    .putLong(44)
                    .putShort(VERSION_64)
                    .putShort(VERSION_64)
                    .putInt(0)
                    .putInt(0)
                    .putLong(files)
                    .putLong(files)
                    .putLong(size)
                    .putLong(directory);
            header.putInt(LOCATOR_64).putInt(0).putLong(end).putInt(1);
        }
        short count = (short) Math.min(files, MOST_16);
        header.putInt(END)
                .putInt(0)
                .putShort(count)
                .putShort(count)
                .putInt((int) Math.min(size, MOST_32))
                .putInt((int) Math.min(directory, MOST_32))
                .putShort((short) 0);
        flush();
    }

    private void writeLocal(Entry entry) throws IOException {
        putCommon(header.putInt(LOCAL), entry, 0).put(entry.name.getBytes(US_ASCII));
        flush();
    }

    private static ByteBuffer putCommon(ByteBuffer header, Entry entry, int extraBytes) {
        return header.putShort(extraBytes > 0 ? VERSION_64 : 20)
                .putShort(entry.framed ? SIZES_FOLLOW : 0)
                .putShort((short) (entry.framed ? ZipEntry.DEFLATED : ZipEntry.STORED))
                .putInt(DOS_TIME)
                .putInt(entry.crc32)
                .putInt((int) Math.min(entry.packedBytes, MOST_32))
                .putInt((int) Math.min(entry.bytes, MOST_32))
                .putShort((short) entry.name.length())
                .putShort((short) extraBytes);
    }

    private void flush() throws IOException {
        out.write(header.array(), 0, header.position());
        header.clear();
    }
}
