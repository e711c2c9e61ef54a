package dev.yendor.render.image;

import java.nio.ByteBuffer;

/** Turns pixels into the red, green and blue bytes that an array library expects. It belongs to one thread. */
public final class RgbPacker {
    private final boolean vectors;
    private byte[] bytes = new byte[0];

    public RgbPacker(Instructions instructions) {
        vectors = instructions == Instructions.VECTOR;
    }

    /** Writes {@code 3 * count} bytes from {@code at}, and none beyond. */
    public void pack(int[] pixels, int count, ByteBuffer out, int at) {
        if (bytes.length < 3 * count + VectorRgb.SLACK) {
            bytes = new byte[3 * count + VectorRgb.SLACK];
        }
        for (int i = vectors ? VectorRgb.pack(pixels, count, bytes) : 0; i < count; i++) {
            bytes[3 * i] = (byte) (pixels[i] >> 16);
            bytes[3 * i + 1] = (byte) (pixels[i] >> 8);
            bytes[3 * i + 2] = (byte) pixels[i];
        }
        out.put(at, bytes, 0, 3 * count);
    }
}
