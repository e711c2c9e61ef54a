package dev.yendor.render.cub;

import java.util.stream.IntStream;

/**
 * How large a scene may be.
 *
 * @param mapSide the most cells along either side of a map
 * @param textureSide the most texels along either side of a texture
 * @param sceneTexels the most texels in all of a scene's textures
 * @param frameSide the most pixels along either side of a frame
 */
public record Limits(int mapSide, int textureSide, long sceneTexels, int frameSide) {
    public static final Limits DEFAULT = new Limits(2048, 4096, 64L << 20, 8192);

    /** Positions within a texture or frame are computed in 16 bits. */
    private static final int LONGEST_SIDE = 16_384;

    private static final long MOST_TEXELS = 1L << 30;

    public Limits {
        if (IntStream.of(mapSide, textureSide, frameSide).anyMatch(side -> side < 1 || side > LONGEST_SIDE)) {
            throw new IllegalArgumentException("a limit on a side must be from 1 to " + LONGEST_SIDE);
        }
        if (sceneTexels < 1 || sceneTexels > MOST_TEXELS) {
            throw new IllegalArgumentException("the limit on a scene's texels must be from 1 to " + MOST_TEXELS);
        }
    }

    /** The size of the largest map in UTF-16 with CRLF, and room for a header. */
    public int cubBytes() {
        return 2 * (mapSide + 2) * mapSide + (1 << 20);
    }
}
