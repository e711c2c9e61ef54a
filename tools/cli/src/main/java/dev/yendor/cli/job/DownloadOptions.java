package dev.yendor.cli.job;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a job's results go, and in what form. */
final class DownloadOptions {
    @Option(
            names = {"-o", "--out"},
            required = true,
            paramLabel = "OUT",
            description = Download.HELP)
    Path out;

    @Option(
            names = "--fps",
            paramLabel = "N",
            description = "Frames a second, in an animation or video. Default: ${DEFAULT-VALUE}.")
    int fps = 25;

    @Option(
            names = "--coco",
            description = "Add COCO's annotations.json to a folder or zip. It takes the color and instances layers.")
    boolean coco;

    @Option(names = "--yolo", description = "Make a folder or zip that Ultralytics trains on, with boxes.")
    boolean yolo;

    @Option(names = "--yolo-seg", description = "The same, with polygons.")
    boolean yoloSeg;

    @Option(
            names = "--shard-size",
            paramLabel = "N",
            description = "Split a tar or zip into NAME-000000.tar and so on, of N frames each.")
    @Nullable
    Integer shardSize;

    /** Refuses what cannot be done, before any work is. */
    Download prepare() {
        return new Download(out, fps, labels(), shardSize);
    }

    Download.Labels labels() {
        if (Stream.of(coco, yolo, yoloSeg).filter(given -> given).count() > 1) {
            throw new BadInputException(Fault.of("bad-option", "give only one of --coco, --yolo and --yolo-seg"));
        }
        return coco
                ? Download.Labels.COCO
                : yolo ? Download.Labels.YOLO : yoloSeg ? Download.Labels.YOLO_SEG : Download.Labels.NONE;
    }

    String asArguments() {
        return " -o '" + out.toString().replace("'", "'\\''") + "'"
                + (labels() == Download.Labels.NONE ? "" : " " + labels().option())
                + (shardSize == null ? "" : " --shard-size " + shardSize);
    }
}
