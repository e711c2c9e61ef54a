package dev.yendor.render.server.download;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Deflate's blocks of uncompressed bytes. What follows a flush does not depend on what came before, nor on a version of zlib. */
final class PlainDeflateStream extends OutputStream {
    private static final int MOST_IN_A_BLOCK = 0xffff;

    private final OutputStream out;
    private final ByteBuffer block = ByteBuffer.allocate(MOST_IN_A_BLOCK);
    private final CRC32 sum = new CRC32();
    private long length;

    PlainDeflateStream(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
        sum.update(bytes, offset, count);
        length += count;
        for (int done = 0; done < count; ) {
            int part = Math.min(count - done, block.remaining());
            block.put(bytes, offset + done, part);
            done += part;
            if (!block.hasRemaining()) {
                flush();
            }
        }
    }

    @Override
    public void flush() throws IOException {
        if (block.position() > 0) {
            writeBlock(false);
        }
    }

    void finish() throws IOException {
        writeBlock(true);
    }

    long crc32() {
        return sum.getValue();
    }

    long length() {
        return length;
    }

    private void writeBlock(boolean isLast) throws IOException {
        int size = block.position();
        out.write(
                new byte[] {(byte) (isLast ? 1 : 0), (byte) size, (byte) (size >> 8), (byte) ~size, (byte) (~size >> 8)
                });
        out.write(block.array(), 0, size);
        block.clear();
    }
}
