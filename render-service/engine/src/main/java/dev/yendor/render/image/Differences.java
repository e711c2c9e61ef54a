package dev.yendor.render.image;

/** The one pass of the PNG encoder that looks at every pixel. */
interface Differences {
    /**
     * Subtracts the row above from the row at {@code at}, byte by byte, and marks where the result changes. Both
     * outputs may be filled to the next multiple of 64 pixels, with anything.
     *
     * @param mask the bits of a pixel that count
     * @param deltas gets pixel x's result at index x + 1
     * @param edges gets bit x set where pixel x's result differs from that of the pixel on its left
     */
    void find(int[] pixels, int at, int width, int mask, int[] deltas, long[] edges);
}
