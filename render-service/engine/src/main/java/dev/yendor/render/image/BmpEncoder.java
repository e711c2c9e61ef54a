package dev.yendor.render.image;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes 24-bit, uncompressed, bottom-up BMP files. One thread may use it again and again. */
public final class BmpEncoder {
    private static final int HEADER = 54;
    private static final int INFO_HEADER = 40;
    private static final int DOTS_A_METRE = 2835;

    private final Band band = new Band();
    private ByteBuffer bytes = ByteBuffer.allocate(0);

    public static long fileBytes(int width, int height) {
        return HEADER + (long) stride(width) * height;
    }

    public void write(Rows picture, OutputStream out) throws IOException {
        int width = picture.width();
        int height = picture.height();
        int rows = Band.rows(height);
        int[] pixels = band.fit(picture);
        int room = HEADER + rows * stride(width) + Integer.BYTES;
        if (bytes.capacity() < room) {
            bytes = ByteBuffer.allocate(room).order(ByteOrder.LITTLE_ENDIAN);
        }
        int size = (int) fileBytes(width, height);
        bytes.clear().put((byte) 'B').put((byte) 'M').putInt(size).putInt(0).putInt(HEADER);
        bytes.putInt(INFO_HEADER)
                .putInt(width)
                .putInt(height)
                .putShort((short) 1)
                .putShort((short) 24);
        bytes.putInt(0)
                .putInt(size - HEADER)
                .putInt(DOTS_A_METRE)
                .putInt(DOTS_A_METRE)
                .putLong(0);
        out.write(bytes.array(), 0, HEADER);
        for (int to = height; to > 0; to -= rows) {
            int count = Math.min(rows, to);
            picture.draw(to - count, to, pixels, 0);
            for (int row = 0; row < count; row++) {
                putRow(pixels, (count - 1 - row) * width, width, row * stride(width));
            }
            out.write(bytes.array(), 0, count * stride(width));
        }
    }

    /** Each pixel's fourth byte is overwritten by the next pixel, or by the padding. */
    private void putRow(int[] pixels, int from, int width, int at) {
        for (int x = 0; x < width; x++) {
            bytes.putInt(at + 3 * x, pixels[from + x]);
        }
        bytes.putInt(at + 3 * width, 0);
    }

    private static int stride(int width) {
        return (3 * width + 3) & ~3;
    }
}
