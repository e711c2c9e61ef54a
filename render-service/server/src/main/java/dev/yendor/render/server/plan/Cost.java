package dev.yendor.render.server.plan;

import dev.yendor.render.server.schedule.Order;

/**
 * A rough price of rendering, in nanoseconds of one processor, by which jobs are cut into chunks of equal work. Only its
 * order of magnitude matters.
 */
final class Cost {
    private static final long CHUNK = 100_000_000;

    private static final long A_PICTURE = 5000;
    private static final long A_COLUMN = 200;
    /** Shading and textured floors leave few pixels like the one above. */
    private static final int BONUS_FACTOR = 8;

    private static final long A_SCENE = 1_000_000;
    private static final long A_DECODED_BYTE = 5;

    private Cost() {}

    static long ofFrame(Output output, boolean bonus) {
        double aPixel = output.layers().stream()
                .mapToDouble(layer -> switch (layer) {
                    case COLOR ->
                        switch (output.format()) {
                            case PNG -> bonus ? BONUS_FACTOR : 0.75;
                            case BMP -> 4;
                            case JPEG -> 10;
                        };
                    case DEPTH -> 1.5;
                    case LABELS -> 0.5;
                })
                .sum();
        return (long) (aPixel * output.width() * output.height())
                + output.layers().size() * (A_PICTURE + A_COLUMN * output.width());
    }

    static long ofLoading(long decodedBytes) {
        return A_SCENE + A_DECODED_BYTE * decodedBytes;
    }

    static int framesInChunk(long aFrame) {
        return (int) Math.max(1, Math.min(Order.MOST_CHUNK_FRAMES, CHUNK / aFrame));
    }
}
