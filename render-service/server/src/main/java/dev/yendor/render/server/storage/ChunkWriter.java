package dev.yendor.render.server.storage;

import dev.yendor.render.cub.Camera;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Writes a chunk's pictures as they are encoded, then its notes, and its index last, into the room left for it at the front. */
public final class ChunkWriter extends OutputStream {
    private final PendingBlob draft;
    private final ByteBuffer index;
    private final ByteBuffer buffer;
    private final CRC32 crc = new CRC32();
    private final List<FrameEntry.Part> pictures = new ArrayList<>();

    private final List<byte[]> notes = new ArrayList<>();
    private final ChunkIndex shape;
    private long flushed;
    private long frameStart;
    private long pictureStart;

    /** @param buffer borrowed until {@link #finish} */
    public ChunkWriter(PendingBlob draft, ChunkIndex shape, ByteBuffer buffer) {
        this.shape = shape;
        this.draft = draft;
        this.buffer = buffer.clear();
        index = ByteBuffer.allocate(shape.bytes()).putInt(ChunkIndex.MAGIC);
        flushed = index.capacity();
        frameStart = flushed;
        pictureStart = flushed;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        crc.update(bytes, offset, length);
        for (int done = 0; done < length; ) {
            int part = Math.min(length - done, buffer.remaining());
            buffer.put(bytes, offset + done, part);
            done += part;
            if (!buffer.hasRemaining()) {
                drain();
            }
        }
    }

    public void endPicture() {
        long end = flushed + buffer.position();
        pictures.add(new FrameEntry.Part(Math.toIntExact(end - pictureStart), (int) crc.getValue()));
        pictureStart = end;
        crc.reset();
    }

    /** @param noted kept only in a chunk that has notes */
    public void endFrame(int shot, @Nullable String scene, Camera camera, FrameNotes noted) {
        new FrameEntry(shot, scene, camera, frameStart, pictures, noted).writeTo(index);
        if (shape.hasNotes()) {
            notes.add(noted.toBytes());
            index.position(index.position() + ChunkIndex.NOTES_PLACE_BYTES);
        }
        pictures.clear();
        frameStart = pictureStart;
    }

    /** Completes the draft, and returns its size. */
    public long finish() throws IOException {
        for (int frame = 0; frame < notes.size(); frame++) {
            byte[] bytes = notes.get(frame);
            int place = shape.position(frame + 1) - ChunkIndex.NOTES_PLACE_BYTES;
            index.putLong(place, flushed + buffer.position()).putInt(place + Long.BYTES, bytes.length);
            write(bytes);
        }
        drain();
        for (int frame = 0; frame < shape.frames(); frame++) {
            index.putInt(shape.checksum(frame, index.slice(shape.position(frame), shape.entryBytes())));
        }
        draft.write(index.flip(), 0);
        return flushed;
    }

    private void drain() throws IOException {
        int length = buffer.position();
        draft.write(buffer.flip(), flushed);
        flushed += length;
        buffer.clear();
    }
}
