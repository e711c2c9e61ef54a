package dev.yendor.render.image;

final class ScalarDifferences implements Differences {
    private static final int HIGH_BITS = 0x80808080;

    @Override
    public void find(int[] pixels, int at, int width, int mask, int[] deltas, long[] edges) {
        int left = deltas[0];
        for (int start = 0; start < width; start += Long.SIZE) {
            long word = 0;
            for (int x = start; x < Math.min(width, start + Long.SIZE); x++) {
                int pixel = pixels[at + x];
                int above = pixels[at - width + x];
                // Four subtractions in one, with no borrow from byte to byte.
                int delta = (((pixel | HIGH_BITS) - (above & ~HIGH_BITS)) ^ ((pixel ^ ~above) & HIGH_BITS)) & mask;
                deltas[x + 1] = delta;
                word |= (long) (-(delta ^ left) >>> 31) << x;
                left = delta;
            }
            edges[start / Long.SIZE] = word;
        }
    }
}
