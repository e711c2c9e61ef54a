package dev.yendor.render.animation;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.texture.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Makes depth and instances visible. Their pixels are small 16-bit numbers, which any viewer shows as black. A number has
 * the same colour in every frame, so nothing flickers.
 */
public final class FalseColor {
    /** A surface so far away, in 1/256 cell, is half as bright as the nearest. */
    private static final int HALF_BRIGHT = 2 * 256;

    private static final int WHITE = 255;
    private static final int DARKEST_CHANNEL = 0x404040;

    private FalseColor() {}

    public static boolean isNeededFor(Layer layer) {
        return layer == Layer.DEPTH || layer == Layer.INSTANCES;
    }

    /** Depth runs from white, near, to black, for the sky. Each thing has a light colour of its own, on black. */
    public static Picture of(Layer layer, byte[] png) throws IOException {
        BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png)));
        if (image == null) {
            throw new IOException("a stored frame is not a picture");
        }
        var picture = new Picture(image.getWidth(), image.getHeight());
        int[] pixels = image.getRaster().getSamples(0, 0, picture.width(), picture.height(), 0, picture.pixels());
        int value = -1;
        int color = 0;
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] != value) {
                value = pixels[i];
                color = Picture.OPAQUE | (layer == Layer.DEPTH ? ofDepth(value) : ofInstance(value));
            }
            pixels[i] = color;
        }
        return picture;
    }

    private static int ofDepth(int depth) {
        return WHITE * HALF_BRIGHT / (HALF_BRIGHT + depth) * 0x010101;
    }

    private static int ofInstance(int number) {
        return number == 0 ? 0 : DARKEST_CHANNEL + mix(number, 1) * 0x10000 + mix(number, 2) * 0x100 + mix(number, 3);
    }

    private static int mix(int number, int channel) {
        return SplitMix64.forItem(channel, number).nextInt(WHITE + 1 - (DARKEST_CHANNEL & WHITE));
    }
}
