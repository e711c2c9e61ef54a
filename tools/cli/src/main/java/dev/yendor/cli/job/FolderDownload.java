package dev.yendor.cli.job;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Unpacks a job's frames into a folder, and goes on where it stopped if it is interrupted. */
final class FolderDownload {
    /** In a folder, names the job whose frames are there, so that only its own download is resumed. */
    private static final String MARK = ".yendor-job";

    private static final Pattern PICTURE = Pattern.compile("(color|depth|labels|instances)/(\\d+)\\.[a-z]+");
    private static final int TRIES = 5;

    private final RemoteJob job;
    private final Path out;

    FolderDownload(RemoteJob job, Path out) {
        this.job = job;
        this.out = out;
    }

    /** @param coco whether to fetch COCO's annotations too */
    void fetch(JobState state, boolean coco) throws IOException {
        // A job that had gaps when it was fetched is fetched again from its start.
        var mark = new ResumeMark(
                Files.createDirectories(out).resolve(MARK),
                job.id() + " " + state.frames().done());
        var next = new AtomicInteger(mark.read());
        int total = state.frames().total();
        try (var progress = new Progress("Downloading", total, next.get())) {
            for (int failures = 0; ; ) {
                int from = next.get();
                try (InputStream in = job.gateway().open(job.path() + "/archive?from=" + from)) {
                    unpack(in, frame -> {
                        progress.show(frame + 1L);
                        if (next.getAndSet(frame) / 64 != frame / 64) {
                            mark.write(frame);
                        }
                    });
                    break;
                } catch (IOException e) {
                    failures = next.get() > from ? 1 : failures + 1;
                    if (failures == TRIES || e instanceof FileSystemException) {
                        throw e;
                    }
                }
            }
        }
        Download.save(job, "/manifest", out.resolve("manifest.json"));
        if (coco) {
            Download.save(job, "/annotations", out.resolve("annotations.json"));
        }
        mark.delete();
    }

    private interface Saved {
        void frame(int number) throws IOException;
    }

    /** Stops at the manifest, which follows the pictures and lists only this part of them. */
    private void unpack(InputStream archive, Saved saved) throws IOException {
        var zip = new ZipInputStream(new BufferedInputStream(archive, 1 << 16));
        while (true) {
            ZipEntry entry = Optional.ofNullable(zip.getNextEntry())
                    .orElseThrow(() -> new EOFException("The archive was cut short."));
            Matcher picture = PICTURE.matcher(entry.getName());
            if (!picture.matches()) {
                if (entry.getName().equals("card.md")) {
                    Download.write(zip, out.resolve(entry.getName()));
                }
                return;
            }
            Download.write(zip, out.resolve(entry.getName()));
            saved.frame(Integer.parseInt(picture.group(2)));
        }
    }
}
