package dev.yendor.render.server.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.plan.Output;
import dev.yendor.render.server.scene.Pose;
import java.io.IOException;
import java.util.function.Function;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;

/** A job's frames as a tar in which each frame's files lie together under one key, such as {@code 000000.color.png}. */
record WebDataset(DoneFrames frames, String card) implements ArchiveOutput.Writer {
    /** Loaders take any other file for a sample. {@code webdataset} goes by the folder's name, and {@code datasets} by the file's. */
    private static final String CARD = "__card__/__README__.md";

    private static final int RECORD = TarConstants.DEFAULT_RCDSIZE;

    @Override
    public void writeTo(ArchiveOutput out) throws IOException {
        add(out, CARD, card.getBytes(UTF_8));
        out.each(frames, 0, out, (frame, nothing) -> {
            String key = Output.key(frame.number);
            Function<Layer, String> names = layer ->
                    key + "." + layer + "." + frames.output.spec(layer).format().extension();
            for (Layer layer : frames.layers) {
                ChunkPictures.Stored picture = frame.picture(layer);
                begin(out, names.apply(layer), picture.length());
                out.write(picture);
                pad(out);
            }
            // A loader that infers the columns from the first samples needs every sample to have them all.
            Camera camera = frame.entry.camera();
            var pose = new Pose(
                    camera.x(), camera.y(), camera.heading(), camera.fov(), camera.pitch(), camera.elevation());
            add(out, key + ".json", JsonOutput.WRITER.writeValueAsBytes(Manifest.frame(frames, frame, pose, names)));
            return nothing;
        });
        out.write(new byte[2 * RECORD]);
    }

    private static void add(ArchiveOutput out, String name, byte[] content) throws IOException {
        begin(out, name, content.length);
        out.write(content);
        pad(out);
    }

    /** Every file is undated and has no user, so the same frames give the same tar. */
    private static void begin(ArchiveOutput out, String name, int size) throws IOException {
        var entry = new TarArchiveEntry(name);
        entry.setSize(size);
        entry.setModTime(0);
        entry.setUserName("");
        byte[] header = new byte[RECORD];
        entry.writeEntryHeader(header);
        out.write(header);
    }

    private static void pad(ArchiveOutput out) throws IOException {
        out.write(new byte[Math.floorMod(-out.position(), RECORD)]);
    }
}
