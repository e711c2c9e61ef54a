package dev.yendor.benchmarks.stack;

import dev.yendor.benchmarks.CProgram;
import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Stack;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.shot.Shot;
import dev.yendor.render.shot.Shots;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;

/** What a job costs beyond its drawing and encoding, how it compares with C, and what a second worker adds. */
public final class FarmPart implements Part {
    private static final int ROUNDS = 4;
    private static final int SAMPLE_EVERY = 10;
    private static final Work LARGE = new Work(3000, 1920, 1080);
    private static final Work SMALL = new Work(100_000, 160, 120);

    private record Work(int frames, int width, int height) {
        /** From submitting the job to seeing it succeed. */
        double secondsAsJob(Farm farm) {
            String scene = farm.scene(Farm.HALL);
            long start = System.nanoTime();
            String job = farm.random(scene, frames, width, height);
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

    @Override
    public List<Figure> measure() throws Exception {
        List<Figure> figures = new ArrayList<>();
        double oneWorker;
        try (var columns = new CProgram("columns");
                Stack stack = stack(1)) {
            var farm = new Farm(stack.api());
            oneWorker = best(() -> LARGE.secondsAsJob(farm));
            figures.add(
                    Figure.of("1080p PNG job on one worker thread, frames a second", LARGE.frames() / oneWorker, ""));
            figures.add(Figure.atLeast(
                    "1080p PNG job against the engine alone", best(LARGE::secondsInEngine) / oneWorker, 0.85));
            figures.add(Figure.atLeast(
                    "1080p PNG job against C only drawing", best(() -> secondsInC(columns)) / oneWorker, 1.25));
            double small = best(() -> SMALL.secondsAsJob(farm));
            figures.add(Figure.of("160 x 120 job on one worker thread, frames a second", SMALL.frames() / small, ""));
            figures.add(Figure.atLeast(
                    "160 x 120 job against the engine alone", best(SMALL::secondsInEngine) / small, 0.7));
        }
        try (Stack stack = stack(2)) {
            figures.add(Figure.atLeast(
                    "Two workers against one", oneWorker / best(() -> LARGE.secondsAsJob(new Farm(stack.api()))), 1.6));
        }
        return figures;
    }

    private static Stack stack(int workers) {
        return new Stack(Map.of(), "--workers", String.valueOf(workers), "--worker-threads", "1").up();
    }

    private static double best(Callable<Double> seconds) throws Exception {
        double best = Double.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            best = Math.min(best, seconds.call());
        }
        return best;
    }
}
