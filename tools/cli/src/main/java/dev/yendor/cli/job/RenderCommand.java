package dev.yendor.cli.job;

import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.client.ServerOptions;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.cub.Strictness;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.SceneOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code yendor render}. */
@Command(
        name = "render",
        description =
                "Upload scenes, render them on the farm, and download the frames. Starts a server if none is running.")
public final class RenderCommand implements Callable<Integer> {
    @Parameters(paramLabel = "SCENE.cub")
    List<String> files = List.of();

    @Option(names = "--generate", paramLabel = "N", description = "Render N generated scenes instead of files.")
    int generate;

    @Option(
            names = "--furnished",
            description = "Generate scenes full of things, with textured floors and doors. Implies --generate 1.")
    boolean furnished;

    @Mixin
    ShotOptions shots;

    @Mixin
    TaskOptions task;

    @Option(names = "--seed", description = "For --generate, --random and --rollouts. Default: ${DEFAULT-VALUE}.")
    long seed;

    @Option(names = "--size", paramLabel = "WxH", description = "Default: the first scene's, or 64x64 for rollouts.")
    @Nullable
    String size;

    @Option(names = "--format", description = "png, bmp or jpeg. Default: png, or what OUT's name says.")
    @Nullable
    Format format;

    @Option(
            names = "--layers",
            split = ",",
            paramLabel = "LAYER",
            description = "Any of color, depth, labels, instances and map. Default: color.")
    List<Layer> layers = List.of(Layer.COLOR);

    @Option(names = "--priority", description = "From -100 to 100, among your own jobs.")
    int priority;

    @Option(names = "--tag", description = "A label to list the job by. May be repeated.")
    List<String> tags = List.of();

    @Option(
            names = "--expires-after",
            paramLabel = "SECONDS",
            description = "Delete the job from the server so long after it ends.")
    @Nullable
    Long expiresAfter;

    @Option(names = "--webhook", paramLabel = "URL", description = "Have the server tell this URL when the job ends.")
    @Nullable
    String webhook;

    @Option(names = "--bonus", description = "Read the scenes in the bonus dialect.")
    boolean bonus;

    @Option(names = "--wall-faces", description = "NO is the face that points north.")
    boolean wallFaces;

    @Option(names = "--stand-ins", description = "Replace missing textures with built-in ones.")
    boolean standIns;

    @Option(names = "--lenient", description = "Read a scene as its author most likely meant it, with warnings.")
    boolean lenient;

    @Mixin
    DownloadOptions output;

    @Mixin
    ServerOptions server;

    private record SceneToGenerate(SceneRecipe generate) {}

    private record SceneRecipe(
            long seed,
            @Nullable Boolean furnished,
            @Nullable String task,
            @Nullable Integer difficulty) {}

    @Override
    public Integer call() throws IOException {
        JobRequest request = request(countFrames());
        Download download = output.prepare();
        if (output.labels().isYolo() && layers.size() > 2) {
            throw new BadInputException(
                    Fault.in("--layers", "bad-option", "a YOLO data set has no place for other layers than color"));
        }
        if (output.labels().isYolo() && scenes() == 1 && !task.hasRollouts()) {
            System.err.println(
                    "yendor: warning: with one scene, val shows the same scene as train. Render several, as with --generate 10.");
        }
        SceneOptions options = SceneOptions.of(bonus, wallFaces, standIns);
        List<SceneUpload> uploads = files.stream()
                .map(file -> SceneUpload.read(file, options, Strictness.of(lenient)))
                .toList();

        Gateway gateway = server.connectOrStart(false);

        RemoteJob job = RemoteJob.submit(gateway, request.with(shots(gateway, uploads)));
        var onInterrupt = new Thread(() -> System.err.printf(
                "%nThe job is kept. To pick it up again:%n  yendor jobs download %s%s%s%n",
                job.id(), output.asArguments(), server.asArguments()));
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        JobState state = job.watch();
        job.requireSuccess(state);
        String where = download.fetch(job, state);
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
        if (server.isTemporary()) {
            gateway.delete(job.path());
        }
        System.out.println(state.frames().done() + (state.frames().done() == 1 ? " frame: " : " frames: ") + where);
        return 0;
    }

    /** Checks that the options name one source of frames. */
    private long countFrames() throws IOException {
        task.check();
        boolean isGenerated = generate > 0 || furnished || task.name != null;
        if (generate < 0 || files.isEmpty() != isGenerated || furnished && task.name != null) {
            throw new BadInputException(Fault.of(
                    "bad-option",
                    "give either scene files or --generate N, the latter with at most one of --furnished and --task"));
        }
        if (!task.hasRollouts()) {
            return (long) shots.prepare() * scenes();
        }
        if (generate > 0 && task.name != null || shots.anyGiven()) {
            throw new BadInputException(
                    Fault.of(
                            "bad-option",
                            "rollouts have cameras of their own, so they take no way to move; and those of a task take no --generate"));
        }
        return task.frames() * scenes();
    }

    private int scenes() {
        return Math.max(1, Math.max(generate, files.size()));
    }

    /** The request, but for its shots. */
    private JobRequest request(long frames) {
        Path out = output.out;
        if (output.labels() != Download.Labels.NONE) {
            layers = Stream.concat(layers.stream(), Stream.of(Layer.COLOR, Layer.INSTANCES))
                    .distinct()
                    .toList();
        }
        Format chosen =
                format != null ? format : Format.ofFileName(out.toString()).orElse(Format.PNG);
        Download.requireOnePicture(
                out, frames * layers.size(), layers.contains(Layer.COLOR) ? chosen.toString() : "png");
        Integer width = null;
        Integer height = null;
        if (size != null) {
            Matcher sides = Pattern.compile("(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})").matcher(size.strip());
            if (!sides.matches()) {
                throw new BadInputException(
                        Fault.in("--size", "bad-option", "write it as 1280x720, not '" + size + "'"));
            }
            width = Integer.valueOf(sides.group(1));
            height = Integer.valueOf(sides.group(2));
        }
        return new JobRequest(
                List.of(),
                width,
                height,
                chosen.toString(),
                layers.stream().map(Layer::toString).toList(),
                priority,
                tags,
                expiresAfter,
                webhook);
    }

    private List<JobRequest.Shot> shots(Gateway gateway, List<SceneUpload> uploads) throws IOException {
        if (task.hasRollouts() && task.name != null) {
            return List.of(task.rollouts(null, seed));
        }
        List<JobRequest.Shot> all = new ArrayList<>();
        int count = scenes();
        try (var progress = new Progress(uploads.isEmpty() ? "Generating" : "Uploading", count, 0)) {
            for (int n = 0; n < count; n++) {
                // Runs with neighbouring seeds must not share their scenes.
                long own = n == 0 ? seed : SplitMix64.forItem(seed, n).nextLong() >>> 11;
                String scene = uploads.isEmpty()
                        ? gateway.post(
                                        "/v1/render/scenes",
                                        new SceneToGenerate(new SceneRecipe(
                                                own, furnished ? true : null, task.name, task.difficulty)),
                                        Gateway.Created.class)
                                .id()
                        : uploads.get(n).send(gateway);
                all.add(task.hasRollouts() ? task.rollouts(scene, own) : shots.shot(scene, own));
                progress.show(n + 1L);
            }
        }
        return all;
    }
}
