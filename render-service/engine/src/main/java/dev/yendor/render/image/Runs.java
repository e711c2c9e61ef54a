package dev.yendor.render.image;

import java.util.Arrays;

/**
 * The filtered rows of one deflate block, as runs of equal pixels, and the Adler-32 of all rows so far. A run has its
 * length in the high half of a long and its pixel in the low half; one of length 0 is a row's filter byte.
 */
final class Runs {
    /** A block ends with the first row that brings it to this many runs, or 128 times as many pixels. */
    static final int BLOCK = 1 << 15;

    private static final int UP_FILTER = 2;
    private static final int ADLER_BASE = 65_521;

    private final Differences differences;
    private long[] runs = new long[0];
    private int[] deltas = new int[0];
    private long[] edges = new long[0];
    private int count;
    private int pixelsHeld;
    private int width;
    private int pixelBytes;
    private long adlerLow;
    private long adlerHigh;

    Runs(Differences differences) {
        this.differences = differences;
    }

    void start(int width, int pixelBytes) {
        this.width = width;
        this.pixelBytes = pixelBytes;
        if (runs.length <= BLOCK + width) {
            runs = new long[BLOCK + width + 1];
            deltas = new int[width + Band.SLACK + 1];
            edges = new long[width / Long.SIZE + 1];
        }
        adlerLow = 1;
        adlerHigh = 0;
        clear();
    }

    void clear() {
        count = 0;
        pixelsHeld = 0;
    }

    boolean isFull() {
        return count >= BLOCK || pixelsHeld >= 128 * BLOCK;
    }

    /** Adds the row at {@code at}; the row above it lies just before. */
    void addRow(int[] pixels, int at) {
        runs[count++] = UP_FILTER;
        int first = count;
        if (Arrays.equals(pixels, at - width, at, pixels, at, at + width)) {
            runs[count++] = (long) width << 32;
        } else {
            differences.find(pixels, at, width, (1 << Byte.SIZE * pixelBytes) - 1, deltas, edges);
            cut();
        }
        sum(first);
        pixelsHeld += width;
    }

    private void cut() {
        int last = width / Long.SIZE;
        edges[0] &= ~1L;
        edges[last] = edges[last] & ((1L << width) - 1) | 1L << width;
        long[] runs = this.runs;
        int[] deltas = this.deltas;
        int next = count;
        int start = 0;
        for (int word = 0; word <= last; word++) {
            for (long bits = edges[word]; bits != 0; bits &= bits - 1) {
                int end = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                runs[next++] = (long) (end - start) << 32 | deltas[end];
                start = end;
            }
        }
        count = next;
    }

    /** Adler-32 weighs each byte by its distance from the end, which over a run is an arithmetic series. */
    private void sum(int first) {
        long total = 0;
        long byPixel = 0;
        long withinPixel = 0;
        int left = 2 * width;
        for (int i = first; i < count; i++) {
            int length = (int) (runs[i] >>> 32);
            int pixel = (int) runs[i];
            int high = pixel >>> 16;
            int middle = pixel >>> 8 & 0xff;
            int bytes = length * (high + middle + (pixel & 0xff));
            total += bytes;
            // Twice the mean number of pixels that follow one of the run.
            byPixel += (long) bytes * (left - length - 1);
            withinPixel += (long) length * (2 * high + middle);
            left -= 2 * length;
        }
        adlerLow += UP_FILTER;
        adlerHigh += adlerLow * (1 + pixelBytes * width) + byPixel / 2 * pixelBytes + withinPixel + total;
        adlerHigh %= ADLER_BASE;
        adlerLow = (adlerLow + total) % ADLER_BASE;
    }

    long[] all() {
        return runs;
    }

    int count() {
        return count;
    }

    int pixels() {
        return pixelsHeld;
    }

    int adler32() {
        return (int) (adlerHigh << 16 | adlerLow);
    }
}
