package dev.yendor.env;

import dev.yendor.render.image.Instructions;
import dev.yendor.render.image.RgbPacker;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.raycast.Raycaster;
import dev.yendor.render.task.Episode;
import dev.yendor.render.task.Oracle;
import dev.yendor.render.texture.Picture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** What one thread keeps from step to step, for all the environments that it steps. */
final class Workspace {
    /** So many pixels are drawn at once, which are then still in the cache when they are packed. */
    private static final int BAND = 20_480;

    /** At a small width, so few rows fit the processor's first cache. */
    private static final int MOST_ROWS = 32;

    /** Vector code crawls for the seconds that it takes to compile, so a short run does better without it. */
    private static final long SHORT_RUN_PIXELS = 40_000_000;

    private final Oracle oracle = new Oracle();
    private final int[] pixels = new int[BAND];
    private Raycaster raycaster = new Raycaster(Instructions.SCALAR);
    private RgbPacker packer = new RgbPacker(Instructions.SCALAR);
    private long drawn;

    Oracle oracle() {
        return oracle;
    }

    /** Writes three bytes for each pixel of colour, one for each label of a view or a map, and two for any other layer's. */
    void draw(Episode episode, Layer layer, int width, int height, ByteBuffer out, int at) {
        if (drawn < SHORT_RUN_PIXELS) {
            drawn += (long) width * height;
            if (drawn >= SHORT_RUN_PIXELS) {
                raycaster = new Raycaster(Instructions.best());
                packer = new RgbPacker(Instructions.best());
            }
        }
        raycaster.aim(episode.scene(), episode.camera(), episode.action(), width, height, layer);
        int rows = Math.min(MOST_ROWS, BAND / width);
        for (int top = 0; top < height; top += rows) {
            int bottom = Math.min(height, top + rows);
            int first = top * width;
            int count = bottom * width - first;
            raycaster.draw(top, bottom, pixels, 0);
            if (layer == Layer.COLOR) {
                packer.pack(pixels, count, out, at + 3 * first);
            } else if (layer == Layer.LABELS || layer == Layer.MAP) {
                for (int i = 0; i < count; i++) {
                    out.put(at + first + i, (byte) pixels[i]);
                }
            } else {
                for (int i = 0; i < count; i++) {
                    out.putShort(at + 2 * (first + i), (short) pixels[i]);
                }
            }
        }
    }

    Picture picture(Episode episode, int width, int height) {
        var picture = new Picture(width, height);
        raycaster.aim(episode.scene(), episode.camera(), episode.action(), width, height, Layer.COLOR);
        raycaster.draw(0, height, picture.pixels(), 0);
        return picture;
    }

    /** The height and the width, and then the pixels. */
    byte[] pack(Picture picture) {
        ByteBuffer out = ByteBuffer.allocate(2 * Integer.BYTES + 3 * picture.pixels().length)
                .order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(picture.height()).putInt(picture.width());
        packer.pack(picture.pixels(), picture.pixels().length, out, out.position());
        return out.array();
    }
}
