package dev.yendor.render.animation;

import dev.yendor.render.image.Instructions;
import dev.yendor.render.image.PngChunks;
import dev.yendor.render.image.PngEncoder;
import dev.yendor.render.image.Rows;
import dev.yendor.render.raycast.Layer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** A PNG frame's compressed data goes into the animation as it is, unless it needs false colour. */
final class Apng implements Animation {
    private static final int ANIMATION_CONTROL = PngChunks.type("acTL");
    private static final int FRAME_CONTROL = PngChunks.type("fcTL");
    private static final int FRAME_DATA = PngChunks.type("fdAT");

    private final Layer layer;
    private final int frames;
    private final int fps;
    private final OutputStream out;
    private final PngChunks chunks = new PngChunks();
    private final PngEncoder encoder = new PngEncoder(Instructions.best());
    private int added;
    private int sequence;

    Apng(Layer layer, int frames, int fps, OutputStream out) {
        this.layer = layer;
        this.frames = frames;
        this.fps = fps;
        this.out = out;
    }

    @Override
    public void add(byte[] file) throws IOException {
        ByteBuffer png = ByteBuffer.wrap(asPng(file)).position(Long.BYTES);
        while (png.hasRemaining()) {
            int length = png.getInt();
            int type = png.getInt();
            ByteBuffer body = png.slice(png.position(), length);
            png.position(png.position() + length + Integer.BYTES);
            if (type == PngChunks.IHDR) {
                startFrame(body);
            } else if (type == PngChunks.IDAT && added > 0) {
                write(
                        FRAME_DATA,
                        ByteBuffer.allocate(Integer.BYTES + length)
                                .putInt(sequence++)
                                .put(body));
            } else if (type != PngChunks.IEND && added == 0) {
                write(type, body);
            }
        }
        added++;
    }

    @Override
    public void finish() throws IOException {
        if (added != frames) {
            throw new IllegalStateException(frames + " frames were announced, and " + added + " added");
        }
        chunks.end(out);
    }

    private void startFrame(ByteBuffer header) throws IOException {
        if (added == 0) {
            chunks.begin(out);
            write(PngChunks.IHDR, header);
            write(ANIMATION_CONTROL, ByteBuffer.allocate(8).putInt(frames));
        }
        long widthAndHeight = header.getLong(0);
        ByteBuffer control = ByteBuffer.allocate(26)
                .putInt(sequence++)
                .putLong(widthAndHeight)
                .putLong(0);
        write(FRAME_CONTROL, control.putShort((short) 1).putShort((short) fps));
    }

    private void write(int type, ByteBuffer body) throws IOException {
        chunks.write(type, body.array(), body.arrayOffset(), body.capacity(), out);
    }

    private byte[] asPng(byte[] file) throws IOException {
        if (!FalseColor.isNeededFor(layer)
                && file.length > Long.BYTES
                && ByteBuffer.wrap(file).getLong() == PngChunks.SIGNATURE) {
            return file;
        }
        var png = new ByteArrayOutputStream();
        encoder.writeColor(Rows.of(StoredFrames.decode(layer, file)), png);
        return png.toByteArray();
    }
}
