package dev.yendor.render.server.download;

import dev.yendor.contracts.hash.Hashes;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.plan.Output;
import dev.yendor.render.server.plan.Plan;
import dev.yendor.render.server.schedule.JobSpec;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.render.server.storage.ChunkIndex;
import dev.yendor.render.server.storage.FrameEntry;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.zip.ZipException;

/** The frames of a job, within a range, that were done at one moment. They can be gone through in order, any number of times. */
final class DoneFrames {
    /** So many frames' entries are in memory at once, and an archive can be entered after each such block. */
    private static final int BLOCK = 256;

    /** For a block's entries, and the buffers. */
    private static final int WORKING_BYTES = 3 << 18;

    final Source source;
    final Output output;
    final List<Layer> layers;
    private final int from;
    private final int to;

    /**
     * Where the frames come from.
     *
     * @param chunks those that are done
     * @param damage is told the number of a damaged chunk, and gives what the download ends with
     */
    record Source(Blobs blobs, JobSpec job, Plan plan, BitSet chunks, IntFunction<RuntimeException> damage) {}

    /** A frame, whose pictures can be read, in the order of their layers, until the visit ends. */
    final class Frame {
        final int number;
        final FrameEntry entry;
        private final ChunkPictures pictures;

        private final ChunkPictures masks;

        private Frame(int number, FrameEntry entry, ChunkPictures pictures, ChunkPictures masks) {
            this.number = number;
            this.entry = entry;
            this.pictures = pictures;
            this.masks = masks;
        }

        ChunkPictures.Stored picture(Layer layer) {
            return in(pictures, layer);
        }

        /** The instances layer. It has a reader of its own, since it may be needed before the pictures that it follows. */
        ChunkPictures.Stored masks() {
            return in(masks, Layer.INSTANCES);
        }

        private ChunkPictures.Stored in(ChunkPictures reader, Layer layer) {
            int index = output.layers().indexOf(layer);
            return reader.new Stored(entry.offset(index), entry.pictures().get(index));
        }
    }

    interface Visitor {
        void visit(Frame frame) throws IOException;
    }

    /** @param to the last frame, which is included */
    DoneFrames(Source source, List<Layer> layers, int from, int to) {
        this.source = source;
        this.output = source.plan.output();
        this.layers = layers;
        this.from = from;
        this.to = to;
    }

    /** The same frames, in blocks. */
    Iterable<DoneFrames> blocks() {
        return () -> IntStream.rangeClosed(from / BLOCK, to / BLOCK)
                .mapToObj(n -> new DoneFrames(
                        source, layers, Math.max(from, n * BLOCK), (int) Math.min(to, (n + 1L) * BLOCK - 1)))
                .iterator();
    }

    int count() {
        return chunks().map(chunk -> last(chunk) - first(chunk) + 1).sum();
    }

    /** The memory that going through the frames and copying their pictures takes. */
    long workingBytes() {
        return WORKING_BYTES
                + Math.min(ChunkPictures.MOST_HELD, output.spec(layers.get(0)).mostFileBytes());
    }

    /** What tells these frames from any other choice of the job's. */
    String identity() {
        return String.join(
                " ",
                source.job.id(),
                layers.toString(),
                from + "-" + to,
                Hashes.sha256Hex(source.chunks.toByteArray()));
    }

    long largestPicture() throws IOException {
        var largest = new LongAccumulator(Math::max, 0);
        each(frame ->
                layers.forEach(layer -> largest.accumulate(frame.picture(layer).length())));
        return largest.get();
    }

    void each(Visitor visitor) throws IOException {
        for (DoneFrames block : blocks()) {
            for (int chunk : block.chunks().toArray()) {
                try {
                    block.visit(chunk, visitor);
                } catch (NoSuchFileException | EOFException | ZipException damage) {
                    throw source.damage.apply(chunk);
                }
            }
        }
    }

    private void visit(int chunk, Visitor visitor) throws IOException {
        JobSpec job = source.job;
        String key = BlobKeys.chunk(job.owner(), job.id(), chunk);
        int first = first(chunk);
        List<FrameEntry> entries = new ChunkIndex(
                        key, job.framesIn(chunk), output.layers().size(), output.hasNotes())
                .read(source.blobs, first - job.firstFrame(chunk), last(chunk) - first + 1);
        long end = entries.get(entries.size() - 1).offset(output.layers().size());
        try (var pictures = new ChunkPictures(source.blobs, key, end);
                var masks = new ChunkPictures(source.blobs, key, end)) {
            for (int i = 0; i < entries.size(); i++) {
                if (entries.get(i).shot() != source.plan.shotOf(first + i)) {
                    throw new ZipException(key + " has a damaged index");
                }
                visitor.visit(new Frame(first + i, entries.get(i), pictures, masks));
            }
        }
    }

    private IntStream chunks() {
        return IntStream.rangeClosed(from / source.job.chunkFrames(), to / source.job.chunkFrames())
                .filter(source.chunks::get);
    }

    private int first(int chunk) {
        return Math.max(from, source.job.firstFrame(chunk));
    }

    private int last(int chunk) {
        return Math.min(to, source.job.firstFrame(chunk) + source.job.framesIn(chunk) - 1);
    }
}
