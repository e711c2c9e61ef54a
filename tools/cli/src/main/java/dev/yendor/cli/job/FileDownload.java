package dev.yendor.cli.job;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.http.HttpResponse;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;

/**
 * Fetches one file into {@code NAME.part}, which gets its name once it is whole. If the reply has an ETag, that is kept beside
 * it, and a later try, or a later command, goes on from where this one stopped.
 */
final class FileDownload {
    /** In a row, with no byte gained. */
    private static final int TRIES = 5;

    private static final int PARTIAL_CONTENT = 206;

    private final RemoteJob job;
    private final String route;
    private final Path file;
    private final Path part;
    private final Path tag;

    FileDownload(RemoteJob job, String route, Path file) {
        this.job = job;
        this.route = route;
        this.file = file;
        part = file.resolveSibling(file.getFileName() + ".part");
        tag = file.resolveSibling(file.getFileName() + ".part.etag");
    }

    void fetch(boolean showProgress) throws IOException {
        Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
        try {
            long most = kept();
            for (int failures = 0; ; ) {
                try {
                    attempt(showProgress);
                    break;
                } catch (IOException cut) {
                    failures = kept() > most ? 1 : failures + 1;
                    most = Math.max(most, kept());
                    if (failures == TRIES || cut instanceof FileSystemException) {
                        throw cut;
                    }
                }
            }
            Files.deleteIfExists(tag);
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            if (!Files.exists(tag)) {
                Files.deleteIfExists(part);
            }
        }
    }

    /** The bytes that need not be fetched again. The last is, since a range may not be empty. */
    private long kept() throws IOException {
        return Files.exists(tag) && Files.exists(part) ? Math.max(0, Files.size(part) - 1) : 0;
    }

    private void attempt(boolean showProgress) throws IOException {
        long kept = kept();
        String known = kept == 0 ? "" : new String(Files.readAllBytes(tag), US_ASCII);
        HttpResponse<InputStream> reply = job.gateway()
                .open(
                        job.path() + route,
                        known.matches("\"[!#-~]+\"")
                                ? Map.of("Range", "bytes=" + kept + "-", "If-Range", known)
                                : Map.of());
        long from = reply.statusCode() == PARTIAL_CONTENT ? kept : 0;
        long left = reply.headers().firstValueAsLong("Content-Length").orElse(0);
        try (InputStream in = reply.body();
                FileChannel channel = FileChannel.open(part, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                Progress progress =
                        showProgress && left > 0 ? Progress.ofBytes("Downloading", from + left, from) : null) {
            // The bytes of another archive go before its tag does.
            OutputStream out = Channels.newOutputStream(channel.truncate(from).position(from));
            Optional<String> given = reply.headers().firstValue("ETag");
            if (given.isPresent()) {
                Files.writeString(tag, given.get());
            } else {
                Files.deleteIfExists(tag);
            }
            byte[] buffer = new byte[1 << 16];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                out.write(buffer, 0, count);
                if (progress != null) {
                    progress.show(channel.position());
                }
            }
        }
    }
}
