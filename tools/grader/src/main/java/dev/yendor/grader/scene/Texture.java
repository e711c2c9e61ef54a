package dev.yendor.grader.scene;

import dev.yendor.render.texture.Picture;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntBinaryOperator;

/** The grader's textures. They have only pure hues, which survive any shading. */
public enum Texture {
    NORTH(striped(0xff0000)),
    SOUTH(striped(0x00ff00)),
    WEST(striped(0x0000ff)),
    EAST(striped(0xffff00)),
    /** From the top: yellow, red, green, blue. Swapping channels leaves the first the only one of two channels. */
    BANDS((x, y) -> Picture.OPAQUE | new int[] {0xffff00, 0xff0000, 0x00ff00, 0x0000ff}[y / 16]),
    BLUE((x, y) -> Picture.OPAQUE | 0x0000ff),
    /** A green square in a red frame. */
    TARGET(framed(Picture.OPAQUE | 0x00ff00)),
    /** A red frame around nothing. */
    FRAME(framed(0));

    /** Of the grid that they are painted on, whatever their size. */
    private static final int SIDE = 64;

    private final IntBinaryOperator paint;
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();

    Texture(IntBinaryOperator paint) {
        this.paint = paint;
    }

    /** From the left: the wall's own colour, cyan, magenta. Many programs leave out the purest magenta as transparent. */
    private static IntBinaryOperator striped(int own) {
        return (x, y) -> Picture.OPAQUE | (x < 32 ? own : x < 48 ? 0x00ffff : 0xf800f8);
    }

    private static IntBinaryOperator framed(int middle) {
        return (x, y) -> Math.min(x, y) < 8 || Math.max(x, y) >= SIDE - 8 ? Picture.OPAQUE | 0xff0000 : middle;
    }

    byte[] file(TextureFormat format, int side) {
        return files.computeIfAbsent(format + " " + side, same -> format.write(picture(side)));
    }

    private Picture picture(int side) {
        var picture = new Picture(side, side);
        Arrays.setAll(picture.pixels(), i -> paint.applyAsInt(i % side * SIDE / side, i / side * SIDE / side));
        return picture;
    }
}
