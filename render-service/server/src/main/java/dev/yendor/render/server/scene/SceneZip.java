package dev.yendor.render.server.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.hash.Hashes;
import dev.yendor.contracts.input.Text;
import dev.yendor.render.scene.Bundle;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.Upload;
import dev.yendor.runtime.Json;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** A scene as it is stored: a zip of {@code scene.json}, then the {@code .cub}, then its other files, all under {@code files/}. */
final class SceneZip {
    private static final String FOLDER = "files/";
    private static final int ID_LENGTH = 32;

    private SceneZip() {}

    /**
     * The content of {@code scene.json}.
     *
     * @param fileBytes the size of all the files
     * @param decodingBytes the memory that decoding needs, with its result
     * @param charsets by name, for files that were stored as something else than they are now taken for
     */
    record Head(
            String entry,
            boolean bonus,
            boolean wallFaces,
            boolean standIns,
            long fileBytes,
            long decodingBytes,
            @Nullable Map<String, String> charsets) {
        /** A file as the engine is to read it. */
        byte[] readable(String name, byte[] bytes) {
            String charset = charsets == null ? null : charsets.get(name);
            return charset == null
                    ? bytes
                    : ("\uFEFF" + Text.normalize(new String(bytes, Charset.forName(charset)))).getBytes(UTF_8);
        }

        SceneOptions options() {
            return SceneOptions.of(bonus, wallFaces, standIns);
        }
    }

    /** A hash of what decides the pictures. */
    static String id(Head head, Upload upload) {
        MessageDigest hash = Hashes.sha256();
        hash.update(Json.bytes(List.of(head.entry(), head.bonus(), head.wallFaces(), head.standIns())));
        upload.files().forEach((name, bytes) -> {
            hash.update(Json.bytes(List.of(name, bytes.length)));
            hash.update(bytes);
        });
        return HexFormat.of().formatHex(hash.digest()).substring(0, ID_LENGTH);
    }

    static void write(Head head, Bundle bundle, OutputStream out) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put("scene.json", Json.bytes(head));
        files.put(FOLDER + head.entry(), bundle.upload().files().get(head.entry()));
        bundle.upload().files().forEach((name, bytes) -> files.putIfAbsent(FOLDER + name, bytes));
        try (var zip = new ZipOutputStream(out)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
    }

    /** Reads a stored scene from its start, only as far as it is asked to. */
    static final class Reader implements Closeable {
        final Head head;

        private final ZipInputStream zip;

        private final String id;

        Reader(String id, InputStream in) throws IOException {
            this.id = id;
            zip = new ZipInputStream(new BufferedInputStream(in, 1 << 16));
            try {
                head = Json.read(next(), Head.class);
            } catch (IOException | RuntimeException e) {
                zip.close();
                throw e;
            }
        }

        /** The {@code .cub}. Call this or {@link #files}, once. */
        byte[] text() throws IOException {
            return head.readable(head.entry, next());
        }

        /** As {@link #files}, for the engine. */
        Upload readableFiles() throws IOException {
            Map<String, byte[]> files = new HashMap<>(files().files());
            files.replaceAll(head::readable);
            return new Upload(files);
        }

        /** A zip has checksums for its files' contents. The id covers their names too, and that none is missing. */
        Upload files() throws IOException {
            Map<String, byte[]> files = new HashMap<>();
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName().substring(FOLDER.length()), zip.readAllBytes());
            }
            var upload = new Upload(files);
            if (!id(head, upload).equals(id)) {
                throw new ZipException("the scene " + id + " is damaged in the frame store");
            }
            return upload;
        }

        private byte[] next() throws IOException {
            if (zip.getNextEntry() == null) {
                throw new ZipException("a stored scene is damaged");
            }
            return zip.readAllBytes();
        }

        @Override
        public void close() throws IOException {
            zip.close();
        }
    }
}
