package dev.yendor.benchmarks.stack;

import dev.yendor.benchmarks.CProgram;
import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.generate.Furnisher;
import dev.yendor.render.generate.Recipe;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.shot.Shot;
import dev.yendor.render.shot.Shots;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** What a job costs beyond its drawing and encoding, how it compares with C, and what a second worker adds. */
public final class FarmPart implements Part {
    private static final int ROUNDS = 5;
    private static final int SAMPLE_EVERY = 10;
    private static final Work LARGE = new Work(6000, 1920, 1080);
    private static final Work SMALL = new Work(30_000, 160, 120);
    private static final Work BRIEF = new Work(1000, 1920, 1080);
    private static final String FURNISHED = Furnisher.cub(new Recipe(1), Limits.DEFAULT);

    private record Work(int frames, int width, int height) {
        double secondsAsJob(Farm farm) {
            return secondsAsJob(farm, Farm.HALL, "png");
        }

        /** From submitting the job to seeing it succeed. */
        double secondsAsJob(Farm farm, String cub, String format) {
            var shot = Map.of("scene", farm.scene(cub), "random", Map.of("count", frames, "seed", 7));
            long start = System.nanoTime();
            String job =
                    farm.submit(Map.of("shots", List.of(shot), "width", width, "height", height, "format", format));
            farm.api().get(job + "?wait=60");
            farm.succeeded(job);
            double seconds = (System.nanoTime() - start) / 1e9;
            farm.api().send("DELETE", job, null);
            return seconds;
        }

        /** The same frames, drawn and encoded in this process and thrown away. */
        double secondsInEngine() throws IOException {
            Scene scene = SceneSource.ofText(Farm.HALL, Limits.DEFAULT).decode();
            Shot shot = Shots.random(scene.level(), frames, 7);
            var spec = new FrameSpec(width, height, Layer.COLOR, Format.PNG);
            var renderer = new Renderer();
            OutputStream nowhere = OutputStream.nullOutputStream();
            long start = System.nanoTime();
            for (int frame = 0; frame < frames; frame++) {
                renderer.render(scene, shot, frame, spec, nowhere);
            }
            return (System.nanoTime() - start) / 1e9;
        }

        /** Half the frames on each of two threads, which shows how much of a second processor this machine really has. */
        double secondsInTwoEngines() throws IOException {
            var half = new Work(frames / 2, width, height);
            CompletableFuture<Double> other = CompletableFuture.supplyAsync(() -> Scratch.call(half::secondsInEngine));
            return (half.secondsInEngine() + other.join()) / 2;
        }
    }

    /** The large job's frames in C, which draws only their walls. It times a sample of them. */
    private static double secondsInC(CProgram columns) throws IOException, InterruptedException {
        Shot shot = Shots.random(
                SceneSource.ofText(Farm.HALL, Limits.DEFAULT).decode().level(), LARGE.frames(), 7);
        var input = new StringBuilder(Farm.HALL.substring(Farm.HALL.indexOf("111"))).append('\n');
        for (int frame = 0; frame < LARGE.frames(); frame += SAMPLE_EVERY) {
            Camera camera = shot.camera(frame);
            input.append(String.format(
                    Locale.ROOT,
                    "%f %f %f %f %f%n",
                    camera.x(),
                    camera.y(),
                    Camera.east(camera.heading()),
                    Camera.south(camera.heading()),
                    camera.focalLength(LARGE.width())));
        }
        return SAMPLE_EVERY
                * Double.parseDouble(columns.run(input.toString(), List.of()).get(0))
                / 1000;
    }

    @Override
    public String name() {
        return "farm";
    }

    /** Half the frames in each of two programs. */
    private static double secondsInTwoCs(CProgram columns) throws IOException, InterruptedException {
        CompletableFuture<Double> other = CompletableFuture.supplyAsync(() -> Scratch.call(() -> secondsInC(columns)));
        return (secondsInC(columns) + other.join()) / 4;
    }

    /** A job's time, and the percentage of the processors' that went to anything but the workers. */
    private record Shared(double seconds, double elsewhere) {
        static Shared of(Farm farm, Processes processes) {
            Predicate<String> others = name -> !name.contains("worker");
            double allBefore = processes.seconds();
            double othersBefore = processes.seconds(others);
            double seconds = LARGE.secondsAsJob(farm);
            return new Shared(
                    seconds, 100 * (processes.seconds(others) - othersBefore) / (processes.seconds() - allBefore));
        }
    }

    /** The seconds that each way of doing the work took, one straight after another. */
    private record Round(
            double inC,
            double inTwoCs,
            double inEngine,
            double inTwoEngines,
            double oneWorker,
            Shared twoWorkers,
            double smallJob,
            double smallInEngine,
            double briefJpeg,
            double briefFurnished) {}

    @Override
    public List<Figure> measure() throws Exception {
        Rounds<Round> rounds;
        try (var columns = new CProgram("columns");
                Stack single = stack(1);
                Stack pair = stack(2)) {
            var one = new Farm(single.api());
            var two = new Farm(pair.api());
            var ofTwo = new Processes(pair);
            rounds = Rounds.of(
                    0,
                    ROUNDS,
                    () -> new Round(
                            secondsInC(columns),
                            secondsInTwoCs(columns),
                            LARGE.secondsInEngine(),
                            LARGE.secondsInTwoEngines(),
                            LARGE.secondsAsJob(one),
                            Shared.of(two, ofTwo),
                            SMALL.secondsAsJob(one),
                            SMALL.secondsInEngine(),
                            BRIEF.secondsAsJob(one, Farm.HALL, "jpeg"),
                            BRIEF.secondsAsJob(one, FURNISHED, "png")));
        }
        return figures(rounds);
    }

    /** Other work on a shared machine only ever adds time, so each way is judged by its fastest round. */
    private static List<Figure> figures(Rounds<Round> rounds) {
        double inC = rounds.least(Round::inC);
        double briefInC = inC * BRIEF.frames() / LARGE.frames();
        double inEngine = rounds.least(Round::inEngine);
        double oneWorker = rounds.least(Round::oneWorker);
        double secondWorker = oneWorker / rounds.least(round -> round.twoWorkers.seconds);
        double secondC = inC / rounds.least(Round::inTwoCs);
        double smallJob = rounds.least(Round::smallJob);
        return List.of(
                Figure.of("1080p PNG job on one worker thread, frames a second", LARGE.frames() / oneWorker, ""),
                Figure.atLeast("  against C only drawing", inC / oneWorker, 1.25),
                Figure.atLeast("  against the engine alone", inEngine / oneWorker, 0.85),
                Figure.atLeast(
                        "1080p JPEG job, against C only drawing", briefInC / rounds.least(Round::briefJpeg), 0.4),
                Figure.atLeast(
                        "1080p PNG job of a furnished scene, against C only drawing bare walls",
                        briefInC / rounds.least(Round::briefFurnished),
                        0.6),
                Figure.of("Two workers against one", secondWorker, "x"),
                Figure.atLeast("  against the same for two C programs", secondWorker / secondC, 0.88),
                Figure.atMost(
                        "  processor time outside the workers",
                        rounds.median(round -> round.twoWorkers.elsewhere),
                        "%",
                        8),
                Figure.of(
                        "  two threads of the engine alone against one: the limit",
                        inEngine / rounds.least(Round::inTwoEngines),
                        "x"),
                Figure.of("160 x 120 job on one worker thread, frames a second", SMALL.frames() / smallJob, ""),
                Figure.atLeast("  against the engine alone", rounds.least(Round::smallInEngine) / smallJob, 0.7));
    }

    private static Stack stack(int workers) {
        return new Stack(Map.of(), "--workers", String.valueOf(workers), "--worker-threads", "1").up();
    }
}
