package dev.yendor.cli.job;

import java.nio.file.Path;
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

    @Option(
            names = "--shard-size",
            paramLabel = "N",
            description = "Split a tar or zip into NAME-000000.tar and so on, of N frames each.")
    @Nullable
    Integer shardSize;

    /** Refuses what cannot be done, before any work is. */
    Download prepare() {
        return new Download(out, fps, coco, shardSize);
    }

    String asArguments() {
        return " -o '" + out.toString().replace("'", "'\\''") + "'" + (coco ? " --coco" : "")
                + (shardSize == null ? "" : " --shard-size " + shardSize);
    }
}
