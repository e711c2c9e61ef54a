package dev.yendor.render.server.download;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A zip with a folder for each layer, and then the manifest.
 *
 * @param coco the annotations, if they are wanted
 */
record FramesZip(DoneFrames frames, String card, @Nullable CocoAnnotations coco) implements ArchiveOutput.Writer {
    @Override
    public void writeTo(ArchiveOutput out) throws IOException {
        ZipWriter zip = ZipWriter.begin(
                out,
                frames,
                frame -> frames.layers.stream()
                        .map(layer ->
                                ZipWriter.File.of(frames.output.fileName(layer, frame.number), frame.picture(layer)))
                        .toList());
        // Instances and rollouts are what need explaining.
        if (frames.output.hasNotes()) {
            zip.add(ZipWriter.File.of(Card.FILE, card));
        }
        zip.add("manifest.json", Manifest.of(frames, card));
        if (coco != null) {
            zip.add("annotations.json", coco);
        }
        zip.finish();
    }
}
