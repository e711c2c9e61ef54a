package dev.yendor.render.animation;

import dev.yendor.render.texture.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Comparator;
import java.util.PriorityQueue;

/**
 * Reduces a picture to 256 colours. Colours fall into bins of six bits a channel, and the group of bins with the most
 * error is halved until there are enough groups. The JDK's own reducer takes many times as long.
 */
final class Quantizer {
    private static final int COLORS = 256;
    private static final int BINS = 1 << 18;

    private final int[] counts = new int[BINS];

    /** A colour that fell into the bin, so that a picture of few colours keeps them exactly. */
    private final int[] samples = new int[BINS];

    private final int[] used = new int[BINS];
    private final byte[] indices = new byte[BINS];

    /** The bins {@code used[from]} up to {@code used[to]}; {@code shift} picks the channel in which they differ most. */
    private record Group(int from, int to, int mean, int shift, double error) {}

    BufferedImage reduce(Picture picture) {
        int bins = 0;
        for (int pixel : picture.pixels()) {
            if (counts[bin(pixel)]++ == 0) {
                samples[bin(pixel)] = pixel;
                used[bins++] = bin(pixel);
            }
        }
        var groups =
                new PriorityQueue<>(Comparator.comparingDouble(Group::error).reversed());
        groups.add(measure(0, bins));
        while (groups.size() < COLORS && groups.element().error > 0) {
            Group worst = groups.remove();
            int middle = partition(worst);
            groups.add(measure(worst.from, middle));
            groups.add(measure(middle, worst.to));
        }
        int[] palette = new int[COLORS];
        for (int index = 0; !groups.isEmpty(); index++) {
            Group group = groups.remove();
            palette[index] = group.mean;
            for (int i = group.from; i < group.to; i++) {
                indices[used[i]] = (byte) index;
                counts[used[i]] = 0;
            }
        }
        var colors = new IndexColorModel(Byte.SIZE, COLORS, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
        var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_BYTE_INDEXED, colors);
        byte[] reduced = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < reduced.length; i++) {
            reduced[i] = indices[bin(picture.pixels()[i])];
        }
        return image;
    }

    private static int bin(int pixel) {
        return pixel >> 6 & 0x3f000 | pixel >> 4 & 0xfc0 | pixel >> 2 & 0x3f;
    }

    private Group measure(int from, int to) {
        int mean = 0;
        int widest = 0;
        double worst = 0;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            long weight = 0;
            long sum = 0;
            long squares = 0;
            for (int i = from; i < to; i++) {
                long value = samples[used[i]] >> shift & 0xff;
                weight += counts[used[i]];
                sum += counts[used[i]] * value;
                squares += counts[used[i]] * value * value;
            }
            mean |= (int) (sum / weight) << shift;
            double error = squares - (double) sum * sum / weight;
            if (to - from > 1 && error > worst) {
                worst = error;
                widest = shift;
            }
        }
        return new Group(from, to, mean, widest, worst);
    }

    /** Moves the bins at or below the mean to the front. Neither part is empty, as the mean was rounded down. */
    private int partition(Group group) {
        int middle = group.from;
        for (int i = group.from; i < group.to; i++) {
            int bin = used[i];
            if ((samples[bin] >> group.shift & 0xff) <= (group.mean >> group.shift & 0xff)) {
                used[i] = used[middle];
                used[middle++] = bin;
            }
        }
        return middle;
    }
}
