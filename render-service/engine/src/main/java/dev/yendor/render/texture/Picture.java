package dev.yendor.render.texture;

/** Pixels as {@code 0xAARRGGBB}, row after row. Alpha 0 is transparent, and any other alpha is opaque. */
public record Picture(int width, int height, int[] pixels) {
    public static final int OPAQUE = 0xff000000;

    public Picture(int width, int height) {
        this(width, height, new int[width * height]);
    }

    public int at(int x, int y) {
        return pixels[y * width + x];
    }

    /** The square frames that stand side by side in this picture; 1 if it is no such strip. */
    public int frames() {
        return width % height == 0 ? width / height : 1;
    }
}
