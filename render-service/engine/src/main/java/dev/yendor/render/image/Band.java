package dev.yendor.render.image;

/** A few rows of a picture: few enough to be still in the processor's cache when they are encoded. */
final class Band {
    /** Vector loops may read this far past the last row. */
    static final int SLACK = Long.SIZE;

    private static final int MOST_ROWS = 32;

    private int[] pixels = new int[0];

    static int rows(int height) {
        return Math.min(height, MOST_ROWS);
    }

    static long bytesFor(int width) {
        return (long) Integer.BYTES * ((MOST_ROWS + 1) * width + SLACK);
    }

    /** Room for the band and one more row. */
    int[] fit(Rows picture) {
        int size = (rows(picture.height()) + 1) * picture.width() + SLACK;
        if (pixels.length < size) {
            pixels = new int[size];
        }
        return pixels;
    }
}
