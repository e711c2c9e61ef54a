package dev.yendor.cli.job;

import dev.yendor.cli.client.Gateway;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.cub.Strictness;
import dev.yendor.render.scene.Bundle;
import dev.yendor.render.scene.DiskFiles;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A scene on disk, checked, and packed with exactly the files that it uses. */
public record SceneUpload(Bundle bundle, SceneOptions options, Strictness strictness) {
    /** The server has the last word on limits, which it may have raised. */
    private static final Limits GENEROUS = new Limits(16_384, 16_384, 1L << 30, 16_384);

    /** @throws BadInputException with each fault under the file's name */
    public static SceneUpload read(String file, SceneOptions options) {
        return read(file, options, Strictness.STRICT);
    }

    /** @throws BadInputException with each fault under the file's name */
    public static SceneUpload read(String file, SceneOptions options, Strictness strictness) {
        return BadInputException.under(file, () -> {
            SceneSource source = SceneSource.open(DiskFiles.anywhere(), file, options, GENEROUS, strictness);
            source.warnings().forEach(warning -> System.err.println(file + ": warning: " + warning.describe()));
            return new SceneUpload(source.bundle(), options, strictness);
        });
    }

    /** Returns the scene's id. */
    public String send(Gateway gateway) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : bundle.upload().files().entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        String query = "?entry=" + Gateway.escape(bundle.entry()) + "&bonus=" + (options.dialect() != null)
                + "&wallFaces=" + options.wallFaces() + "&standIns=" + options.standIns()
                + (strictness == Strictness.LENIENT ? "&lenient=true" : "");
        return gateway.upload(
                        "/v1/render/scenes" + query, "application/zip", bytes.toByteArray(), Gateway.Created.class)
                .id();
    }
}
