package dev.yendor.render.server.plan;

import dev.yendor.render.image.Format;
import dev.yendor.render.server.schedule.JobSpec;

/**
 * A rough price of rendering, in nanoseconds of one processor, by which jobs are cut into chunks of equal work. Only its
 * order of magnitude matters.
 */
final class Cost {
    /** A chunk's three messages and their commits take tens of milliseconds of processor time, whatever its size. */
    private static final long SHORTEST_CHUNK = 100_000_000;
    /** A small job waits behind one window of a large job's chunks. */
    private static final long LONGEST_CHUNK = 1_000_000_000;

    /** A worker holds a chunk in a file until it is stored, and a second of BMP would be most of a gigabyte. */
    private static final long MOST_BMP_BYTES = 256 << 20;
    /** Chunks grow only while there are enough of them for every one of the default partitions. */
    private static final int FEWEST_CHUNKS = 16;

    private static final long A_PICTURE = 30_000;
    private static final long A_COLUMN = 500;
    /** Shading and textured floors leave few pixels like the one above. */
    private static final int BONUS_FACTOR = 8;

    /** Finding a view that is deep enough takes a few small pictures. */
    static final long A_SEARCH = 150_000;

    private static final long A_SCENE = 1_000_000;
    private static final long A_DECODED_BYTE = 5;

    private Cost() {}

    static long ofFrame(Output output, boolean bonus) {
        double aPixel = output.layers().stream()
                .mapToDouble(layer -> switch (layer) {
                    case COLOR ->
                        switch (output.format()) {
                            case PNG -> bonus ? BONUS_FACTOR : 0.6;
                            case BMP -> 4;
                            case JPEG -> 10;
                        };
                    case DEPTH -> 1.5;
                    case LABELS, INSTANCES, MAP -> 0.5;
                })
                .sum();
        return (long) (aPixel * output.width() * output.height())
                + output.layers().size() * (A_PICTURE + A_COLUMN * output.width());
    }

    static long ofLoading(long decodedBytes) {
        return A_SCENE + A_DECODED_BYTE * decodedBytes;
    }

    static int framesInChunk(Output output, long aFrame, long frames) {
        long shared = Math.min((frames + FEWEST_CHUNKS - 1) / FEWEST_CHUNKS, LONGEST_CHUNK / aFrame);
        long most = output.format() == Format.BMP
                ? Math.min(JobSpec.MOST_CHUNK_FRAMES, MOST_BMP_BYTES / (3L * output.width() * output.height()))
                : JobSpec.MOST_CHUNK_FRAMES;
        return (int) Math.max(1, Math.min(most, Math.max(SHORTEST_CHUNK / aFrame, shared)));
    }
}
