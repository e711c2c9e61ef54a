package dev.yendor.render.server.download;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What an archive is written to. The archive's writer always runs from start to end, and this decides how much of the work
 * is really done, which is how a range is served with no copy of the archive.
 *
 * <p>The writer goes through the frames in steps of a block each. A run that {@linkplain #measure measures} reads no picture
 * that it would only copy, and notes where each step ends. With those notes, a run for a {@linkplain #range range} jumps over
 * every step that lies outside it.
 */
final class ArchiveOutput extends OutputStream {
    private final OutputStream target;
    private final long from;
    private final long until;
    private final @Nullable ArchiveLayout layout;
    private final LongStream.Builder notes = LongStream.builder();
    private int nextNote;
    private long position;

    /** Writes the same bytes each time. */
    interface Writer {
        void writeTo(ArchiveOutput out) throws IOException;
    }

    /** Writes one frame's part. It may depend on earlier frames only through the number that they pass on. */
    interface FrameWriter {
        long write(DoneFrames.Frame frame, long carried) throws IOException;
    }

    private ArchiveOutput(OutputStream target, long from, long until, @Nullable ArchiveLayout layout) {
        this.target = target;
        this.from = from;
        this.until = until;
        this.layout = layout;
    }

    static void whole(Writer writer, OutputStream target) throws IOException {
        writer.writeTo(new ArchiveOutput(target, 0, Long.MAX_VALUE, null));
    }

    static ArchiveLayout measure(Writer writer) throws IOException {
        var out = new ArchiveOutput(OutputStream.nullOutputStream(), 0, 0, null);
        writer.writeTo(out);
        return new ArchiveLayout(out.notes.add(out.position).build().toArray());
    }

    /** @param until the first byte that is not wanted */
    static void range(Writer writer, ArchiveLayout layout, long from, long until, OutputStream target)
            throws IOException {
        writer.writeTo(new ArchiveOutput(target, from, until, layout));
    }

    long position() {
        return position;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (isWanted(position + length)) {
            int skipped = (int) Math.max(0, from - position);
            target.write(bytes, offset + skipped, (int) Math.min(length, until - position) - skipped);
        }
        position += length;
    }

    void write(ChunkPictures.Stored picture) throws IOException {
        if (isWanted(position + picture.length())) {
            picture.copyTo(this);
        } else {
            position += picture.length();
        }
    }

    /** Whether any byte is wanted from here to an end. */
    private boolean isWanted(long end) {
        return end > from && position < until;
    }

    /**
     * Writes something for each frame, and returns what the last passes on.
     *
     * @param buffer is flushed after each block, so that it holds nothing where a step may be jumped over
     */
    long each(DoneFrames frames, long first, Flushable buffer, FrameWriter writer) throws IOException {
        long[] carried = {first};
        buffer.flush();
        for (DoneFrames block : frames.blocks()) {
            if (layout != null && !isWanted(layout.note(nextNote))) {
                position = layout.note(nextNote++);
                carried[0] = layout.note(nextNote++);
                continue;
            }
            block.each(frame -> carried[0] = writer.write(frame, carried[0]));
            buffer.flush();
            if (noted(position) != position || noted(carried[0]) != carried[0]) {
                throw new IllegalStateException("The archive has changed since it was measured");
            }
        }
        return carried[0];
    }

    /** A number that takes a whole run to work out, such as a checksum. A run for a range gets it from the notes. */
    long noted(long value) {
        if (layout != null) {
            return layout.note(nextNote++);
        }
        notes.add(value);
        return value;
    }
}
