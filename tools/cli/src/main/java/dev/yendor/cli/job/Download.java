package dev.yendor.cli.job;

import static java.util.Objects.requireNonNull;

import dev.yendor.command.FailedException;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.image.Format;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** Fetches a job's results in the form that the destination's name asks for. A file appears only once it is whole. */
public final class Download {
    static final String HELP =
            "A folder; or a file ending in .zip, .tar (a WebDataset), .mp4, .gif or .apng; or, for one frame, in .png, .bmp or .jpg.";

    private static final Pattern EXTENSION = Pattern.compile(".*[^.]\\.(\\d?[a-z][a-z0-9]*)");
    private static final Pattern YOLO_FILE =
            Pattern.compile("(images|labels)/(train|val)/\\d+\\.[a-z]+|data\\.yaml|card\\.md");

    /** In a folder, the archive until all of it is unpacked. */
    private static final String YOLO_ZIP = ".yendor-yolo.zip";

    private static final Set<String> ARCHIVES = Set.of("zip", "tar");
    private static final Set<String> FILMS = Set.of("gif", "apng", "mp4");

    private final Path out;
    private final int fps;
    private final Labels labels;
    private final @Nullable Integer shardSize;
    private final String extension;
    private final @Nullable Video video;

    /** The annotations that come with the frames. */
    enum Labels {
        NONE("zip"),
        COCO("coco"),
        YOLO("yolo"),
        YOLO_SEG("yolo-seg");

        private final String format;

        Labels(String format) {
            this.format = format;
        }

        String option() {
            return "--" + format;
        }

        boolean isYolo() {
            return this == YOLO || this == YOLO_SEG;
        }
    }

    public Download(Path out, int fps) {
        this(out, fps, Labels.NONE, null);
    }

    /** @throws BadInputException if the destination cannot hold what is asked for */
    Download(Path out, int fps, Labels labels, @Nullable Integer shardSize) {
        this.out = out;
        this.fps = fps;
        this.labels = labels;
        this.shardSize = shardSize;
        Matcher name = EXTENSION.matcher(String.valueOf(out.getFileName()).toLowerCase(Locale.ROOT));
        extension = name.matches() ? name.group(1) : "";
        boolean isFile = ARCHIVES.contains(extension)
                || FILMS.contains(extension)
                || Format.ofFileName(out.toString()).isPresent();
        require(
                !isFile || shardSize != null || !Files.isDirectory(out),
                "-o",
                "a folder named " + out + " is in the way");
        require(
                labels == Labels.NONE || !isFile || extension.equals("zip"),
                labels.option(),
                "its annotations go in a folder or a .zip");
        require(
                !labels.isYolo()
                        || isFile
                        || !Files.exists(out.resolve("images"))
                        || Files.exists(out.resolve(YOLO_ZIP)),
                "-o",
                out + " has images already, which would be trained on too. Name a new folder");
        require(
                shardSize == null || shardSize > 0 && ARCHIVES.contains(extension),
                "--shard-size",
                "it must be at least 1, and is for a .tar or a .zip");
        if (!isFile && !extension.isEmpty() && !Files.isDirectory(out)) {
            System.err.println("yendor: warning: ." + extension + " is not a kind of file that Yendor writes, so " + out
                    + " will be a folder. -o takes: " + HELP);
        }
        video = extension.equals("mp4") ? Video.find(fps) : null;
    }

    private static void require(boolean holds, String option, String otherwise) {
        if (!holds) {
            throw new BadInputException(Fault.in(option, "bad-option", otherwise));
        }
    }

    /**
     * Returns where the results are, for a person.
     *
     * @param state the job as it was last read
     */
    public String fetch(RemoteJob job, JobState state) throws IOException {
        require(
                labels == Labels.NONE || state.layers().containsAll(List.of("color", "instances")),
                labels.option(),
                "the job needs the color and instances layers");
        if (ARCHIVES.contains(extension)) {
            return saveArchives(job, state.frames());
        }
        if (video != null) {
            try (InputStream archive = job.gateway()
                    .open(job.path() + "/archive?layers=" + state.layers().get(0))) {
                whole(out, part -> video.encode(archive, state.layers().get(0), part));
            }
        } else if (FILMS.contains(extension)) {
            save(job, "/animation?format=" + extension + "&fps=" + fps, out);
        } else if (Format.ofFileName(out.toString()).isPresent()) {
            requireOnePicture(
                    out,
                    (long) state.frames().total() * state.layers().size(),
                    state.layers().get(0).equals("color") ? state.format() : "png");
            save(job, "/frames/0", out);
        } else if (labels.isYolo()) {
            unpackYolo(job);
        } else {
            new FolderDownload(job, out).fetch(state, labels == Labels.COCO);
        }
        return out.toString();
    }

    private void unpackYolo(RemoteJob job) throws IOException {
        Path archive = out.resolve(YOLO_ZIP);
        new FileDownload(job, "/archive?format=" + labels.format, archive).fetch(true);
        try (var zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(archive)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!YOLO_FILE.matcher(entry.getName()).matches()) {
                    throw new FailedException("The archive has a file that no YOLO data set has: " + entry.getName());
                }
                write(zip, out.resolve(entry.getName()));
            }
        }
        Files.delete(archive);
    }

    private String saveArchives(RemoteJob job, JobState.Frames counts) throws IOException {
        String route = "/archive?format=" + (extension.equals("tar") ? "webdataset" : labels.format);
        if (shardSize == null) {
            new FileDownload(job, route, out).fetch(true);
            return out.toString();
        }
        int frames = counts.total();
        int last = (frames - 1) / shardSize;
        var mark = new ResumeMark(
                out.resolveSibling("." + out.getFileName() + ".shards"),
                job.id() + route + "/" + shardSize + " " + counts.done());
        int saved = mark.read();
        try (var progress = new Progress("Downloading", frames, 0)) {
            for (int shard = 0; shard <= last; shard++) {
                long end = Math.min(frames, (shard + 1L) * shardSize);
                if (shard >= saved || !Files.exists(shard(number(shard)))) {
                    save(job, route + "&from=" + shard * shardSize + "&to=" + (end - 1), shard(number(shard)));
                    mark.write(shard + 1);
                }
                progress.show(end);
            }
        }
        mark.delete();
        return shard(last == 0 ? number(0) : "{" + number(0) + ".." + number(last) + "}")
                .toString();
    }

    private static String number(int shard) {
        return String.format(Locale.ROOT, "%06d", shard);
    }

    private Path shard(String number) {
        String name = String.valueOf(out.getFileName());
        return out.resolveSibling(name.substring(0, name.lastIndexOf('.')) + "-" + number + "." + extension);
    }

    /** If the destination names a picture, there must be exactly one, of that format. */
    static void requireOnePicture(Path out, long pictures, String format) {
        Format.ofFileName(out.toString())
                .ifPresent(named -> require(
                        pictures == 1 && named.toString().equals(format),
                        "-o",
                        "a ." + named.extension() + " file holds one picture, and the job makes " + pictures + " in "
                                + format + ". " + HELP));
    }

    static void save(RemoteJob job, String route, Path file) throws IOException {
        new FileDownload(job, route, file).fetch(false);
    }

    static void write(InputStream in, Path file) throws IOException {
        whole(file, part -> Files.copy(in, part, StandardCopyOption.REPLACE_EXISTING));
    }

    private interface Writing {
        void to(Path part) throws IOException;
    }

    private static void whole(Path file, Writing writing) throws IOException {
        Path part = Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()))
                .resolve(file.getFileName() + ".part");
        try {
            writing.to(part);
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }
}
