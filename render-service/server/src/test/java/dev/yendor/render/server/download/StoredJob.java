package dev.yendor.render.server.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.frame.Box;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.image.PngEncoder;
import dev.yendor.render.image.Rows;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.plan.Plan;
import dev.yendor.render.server.schedule.JobSpec;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.render.server.storage.ChunkIndex;
import dev.yendor.render.server.storage.ChunkWriter;
import dev.yendor.render.server.storage.FrameNotes;
import dev.yendor.render.server.storage.PendingBlob;
import dev.yendor.render.server.storage.TestBlobs;
import dev.yendor.render.texture.Picture;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.admission.CpuPool;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A job's chunks in a folder. Its three shots are of a scene each, and every frame of 8 × 4 shows an enemy of 4 × 2. */
final class StoredJob {
    private static final List<Layer> LAYERS = List.of(Layer.COLOR, Layer.INSTANCES);
    private static final Box ENEMY = new Box(9, Label.ENEMY.ordinal(), 1, 1, 4, 2, 8);

    final BitSet chunks = new BitSet();
    private final Path folder;
    private final Blobs blobs;
    private final JobSpec job;
    private final Plan plan;

    StoredJob(Path folder, int frames, int chunkFrames) throws IOException {
        this.folder = folder;
        blobs = TestBlobs.in(folder);
        job = new JobSpec("job", "ann", 0, frames, chunkFrames, 1, 2);
        plan = Json.read("""
                {"output": {"width": 8, "height": 4, "format": "PNG", "layers": ["COLOR", "INSTANCES"]},
                 "shots": [{"scene": "a"}, {"scene": "b"}, {"scene": "c"}], "starts": [0, %d, %d]}""".formatted(frames / 3, frames / 3 * 2), Plan.class);
        var instances = new ByteArrayOutputStream();
        var picture = new Picture(8, 4);
        Arrays.setAll(
                picture.pixels(), i -> i % 8 >= 1 && i % 8 <= 4 && i / 8 >= 1 && i / 8 <= 2 ? ENEMY.instance() : 0);
        new PngEncoder(Instructions.SCALAR).writeGrey(Rows.of(picture), instances);
        for (int chunk = 0; chunk < job.chunks(); chunk++) {
            store(chunk, instances.toByteArray());
        }
    }

    private void store(int chunk, byte[] instances) throws IOException {
        String key = BlobKeys.chunk("ann", "job", chunk);
        try (PendingBlob draft = blobs.draft(key)) {
            var writer = new ChunkWriter(
                    draft, new ChunkIndex(key, job.framesIn(chunk), 2, true), ByteBuffer.allocate(1 << 16));
            for (int frame = job.firstFrame(chunk); frame < job.firstFrame(chunk) + job.framesIn(chunk); frame++) {
                writer.write(("picture " + frame).getBytes(UTF_8));
                writer.endPicture();
                writer.write(instances);
                writer.endPicture();
                writer.endFrame(
                        plan.shotOf(frame),
                        null,
                        new Camera(1.5, 2.5, frame / 7.0, 66, 0, 0.5),
                        new FrameNotes(null, List.of(ENEMY)));
            }
            writer.finish();
            draft.commit();
        }
        chunks.set(chunk);
    }

    Path file(int chunk) {
        return folder.resolve(BlobKeys.chunk("ann", "job", chunk));
    }

    Archive archive(Archive.Kind kind) {
        var source = new DoneFrames.Source(
                blobs, job, plan, chunks, chunk -> new IllegalStateException("chunk " + chunk + " is damaged"));
        return Archive.of(
                kind,
                new DoneFrames(source, LAYERS, 0, job.frames() - 1),
                "a card",
                new Masks(new CpuPool(1, 1, new SimpleMeterRegistry()), "ann"));
    }
}
