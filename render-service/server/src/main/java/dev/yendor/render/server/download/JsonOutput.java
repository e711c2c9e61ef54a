package dev.yendor.render.server.download;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.yendor.runtime.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Writes a JSON document whose long lists have items for each frame. */
final class JsonOutput {
    /** The fast writer also spells a number in the same way on every JDK, which an archive's ETag relies on. */
    static final ObjectWriter WRITER = Json.MAPPER
            .writer()
            .with(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);

    private final ArchiveOutput archive;
    private final JsonGenerator json;

    /** A long document. */
    interface Document {
        void writeTo(JsonOutput json) throws IOException;

        /** @param out leads to the archive */
        default void writeTo(ArchiveOutput archive, OutputStream out) throws IOException {
            var output = new JsonOutput(archive, out);
            writeTo(output);
            output.json.writeRaw('}');
            output.json.flush();
        }
    }

    /** A frame's items. */
    interface Items {
        /** @param before how many the list has so far */
        List<?> of(DoneFrames.Frame frame, long before) throws IOException;
    }

    private JsonOutput(ArchiveOutput archive, OutputStream out) throws IOException {
        this.archive = archive;
        json = WRITER.createGenerator(out).setRootValueSeparator(null);
    }

    /** Begins the document with an object's fields, of which there is at least one. */
    void begin(Object fields) throws IOException {
        String text = WRITER.writeValueAsString(fields);
        json.writeRaw(text.substring(0, text.length() - 1));
    }

    void list(String name, DoneFrames frames, Items items) throws IOException {
        json.writeRaw(",\"" + name + "\":[");
        archive.each(frames, 0, json, (frame, before) -> {
            long count = before;
            for (Object item : items.of(frame, before)) {
                if (count++ > 0) {
                    json.writeRaw(',');
                }
                WRITER.writeValue(json, item);
            }
            return count;
        });
        json.writeRaw(']');
    }
}
