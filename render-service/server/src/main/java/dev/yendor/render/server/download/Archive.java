package dev.yendor.render.server.download;

import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.storage.FrameEntry;
import java.io.IOException;
import java.io.OutputStream;

/** A job's frames and manifest as one zip, in three passes over its chunks: pictures, manifest, directory. */
final class Archive {
    private Archive() {}

    static void write(DoneFrames done, OutputStream out) throws IOException {
        var zip = new ZipWriter(out);
        done.eachPicture((frame, layer, part, content) -> zip.store(entry(done, frame, layer, part), content));
        ZipWriter.Entry manifest = zip.deflate("manifest.json", json -> Manifest.write(done, json));
        done.eachFrame((frame, entry) -> {
            for (Layer layer : done.layers) {
                zip.list(entry(done, frame, layer, done.part(entry, layer)));
            }
        });
        zip.list(manifest);
        zip.finish();
    }

    private static ZipWriter.Entry entry(DoneFrames done, int frame, Layer layer, FrameEntry.Part part) {
        return ZipWriter.Entry.stored(done.output.fileName(layer, frame), part.crc32(), part.length());
    }
}
