package dev.yendor.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;

/**
 * What a released version left, in a folder for each stored format. Its {@code replies.json} has what that release answered for
 * each thing in it, as JSON or as a picture's SHA-256. Never regenerate one: a new format adds a folder beside them.
 */
enum ReleasedData {
    FORMAT_1("format-1"),
    FORMAT_2("format-2");

    private final Path folder;

    ReleasedData(String name) {
        folder = Path.of("src/test/data", name).toAbsolutePath();
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    /** A new data folder with a copy of it. */
    Path copy() {
        Path data = Scratch.folder();
        Scratch.run(List.of("cp", "-R", folder + "/.", data.toString()));
        return data;
    }

    JsonNode replies() throws IOException {
        return Api.JSON.readTree(file("replies.json").toFile());
    }

    /** The OpenAPI document that the release served. */
    String document() throws IOException {
        try (var in = new GZIPInputStream(Files.newInputStream(file("openapi.json.gz")))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
