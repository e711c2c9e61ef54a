package dev.yendor.cli.job;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the camera moves through each scene. At most one of the first three may be given. */
final class ShotOptions {
    @Option(names = "--tour", paramLabel = "N", description = "N frames of a smooth walk through each scene.")
    @Nullable
    Integer tour;

    @Option(names = "--random", paramLabel = "N", description = "N frames from random places in each scene.")
    @Nullable
    Integer random;

    @Option(
            names = "--cameras",
            paramLabel = "FILE",
            description = "A JSON list of {x, y, heading, fov?}, or a line of 'x y heading [fov]' for each frame.")
    @Nullable
    Path cameras;

    @Option(
            names = "--pitch",
            split = ",",
            hideParamSyntax = true,
            paramLabel = "LOW,HIGH",
            description = "Of random views, in degrees. Default: 0, or -15,10 if furnished.")
    @Nullable
    List<Double> pitch;

    @Option(
            names = "--elevation",
            split = ",",
            hideParamSyntax = true,
            paramLabel = "LOW,HIGH",
            description = "In cells. Default: 0.5, or 0.3,0.7 if furnished.")
    @Nullable
    List<Double> elevation;

    @Option(
            names = "--fov",
            split = ",",
            hideParamSyntax = true,
            paramLabel = "LOW,HIGH",
            description = "In degrees. Default: 66, or 55,85 if furnished.")
    @Nullable
    List<Double> fov;

    @Option(
            names = "--min-depth",
            paramLabel = "CELLS",
            description = "The least mean depth of a random view. Default: 0, or 1.5 if furnished.")
    @Nullable
    Double minDepth;

    private @Nullable List<JobRequest.Camera> listed;

    boolean anyGiven() {
        return Stream.of(tour, random, cameras, pitch, elevation, fov, minDepth).anyMatch(Objects::nonNull);
    }

    /** Checks the options, reads the cameras, and returns the frames for each scene. */
    int prepare() throws IOException {
        if (Stream.of(tour, random, cameras).filter(Objects::nonNull).count() > 1) {
            throw new BadInputException(Fault.of("bad-option", "give only one of --tour, --random and --cameras"));
        }
        if (random == null && Stream.of(pitch, elevation, fov, minDepth).anyMatch(Objects::nonNull)) {
            throw new BadInputException(
                    Fault.of("bad-option", "--pitch, --elevation, --fov and --min-depth are for --random"));
        }
        if (cameras != null) {
            byte[] bytes = Files.readAllBytes(cameras);
            Consumer<Fault> warn = fault -> System.err.println(cameras + ": warning: " + fault.describe());
            List<JobRequest.Camera> read =
                    BadInputException.under(cameras.toString(), () -> CameraList.parse(Text.decode(bytes), warn));
            listed = read;
            return read.size();
        }
        int frames = tour != null ? tour : random != null ? random : 1;
        if (frames < 1) {
            throw new BadInputException(
                    Fault.in(tour != null ? "--tour" : "--random", "bad-option", "must be at least 1"));
        }
        return frames;
    }

    JobRequest.Shot shot(String scene, long seed) {
        return new JobRequest.Shot(
                scene,
                listed,
                tour == null ? null : new JobRequest.Tour(tour),
                random == null
                        ? null
                        : new JobRequest.RandomViews(
                                random, seed, range(pitch), range(elevation), range(fov), minDepth),
                null);
    }

    /** One number is a range of that alone. */
    private static @Nullable List<Double> range(@Nullable List<Double> given) {
        return given != null && given.size() == 1 ? List.of(given.get(0), given.get(0)) : given;
    }
}
