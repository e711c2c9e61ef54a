package dev.yendor.benchmarks.stack;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Stack;
import dev.yendor.render.frame.Footage;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.task.Policy;
import dev.yendor.render.task.Rollouts;
import dev.yendor.render.task.Task;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** What instances and rollouts cost on the farm, with one worker thread and every heap capped at 256 MiB. */
public final class DatasetsPart implements Part {
    private static final int VIEWS = 2000;
    private static final int ROLLOUT_FRAMES = 1_000_000;
    private static final int SAMPLE_FRAMES = 50_000;

    private record Round(double without, double with) {}

    @Override
    public String name() {
        return "datasets";
    }

    @Override
    public List<Figure> measure() throws Exception {
        try (Stack stack = new Stack(Map.of(), "--heap", "256m", "--workers", "1", "--worker-threads", "1").up()) {
            var farm = new Farm(stack.api());
            String scene = stack.api()
                    .post(Farm.SCENES, "{'generate': {'seed': 1, 'furnished': true}}")
                    .path("id")
                    .asText();
            String views = "{'shots': [{'scene': '" + scene + "', 'random': {'count': " + VIEWS
                    + "}}], 'width': 320, 'height': 240, 'layers': ['color', 'depth', 'labels'%s]}";
            Rounds<Round> rounds = Rounds.of(
                    2,
                    5,
                    () -> new Round(
                            seconds(farm, views.formatted("")), seconds(farm, views.formatted(", 'instances'"))));

            // One run, which is the hardest to cut into chunks.
            String rollouts =
                    "{'shots': [{'rollouts': {'task': 'gauntlet', 'difficulty': 3, 'count': 1, 'steps': %d, 'policy': 'noisy'}}]}";
            seconds(farm, rollouts.formatted(SAMPLE_FRAMES));
            framesASecondInEngine();
            double before = framesASecondInEngine();
            double rate = ROLLOUT_FRAMES / seconds(farm, rollouts.formatted(ROLLOUT_FRAMES));
            double engine = (before + framesASecondInEngine()) / 2;
            return List.of(
                    Figure.atMost(
                            "Instances and boxes with colour, depth and labels, against those alone",
                            rounds.median(round -> round.with() / round.without()),
                            1.25),
                    Figure.of("A million rollout frames of 64 x 64, frames a second", rate, ""),
                    Figure.atLeast("  against the engine only drawing and encoding them", rate / engine, 0.7));
        }
    }

    private static double seconds(Farm farm, String request) {
        long start = System.nanoTime();
        String job = farm.submit(request);
        farm.succeeded(job);
        double seconds = (System.nanoTime() - start) / 1e9;
        farm.api().send("DELETE", job, null);
        return seconds;
    }

    /** The job's first frames. The time that playing takes is left out. */
    private static double framesASecondInEngine() throws IOException {
        Footage footage = new Rollouts(Task.GAUNTLET.levels(3, 1), 0, ROLLOUT_FRAMES, Policy.NOISY, false).footage();
        var spec = new FrameSpec(64, 64, Layer.COLOR, Format.PNG);
        var renderer = new Renderer();
        OutputStream nowhere = OutputStream.nullOutputStream();
        long nanos = 0;
        for (int frame = 0; frame < SAMPLE_FRAMES; frame++) {
            Footage.Frame shown = footage.at(frame);
            nanos -= System.nanoTime();
            renderer.render(shown.scene(), shown.camera(), shown.action(), spec, nowhere);
            nanos += System.nanoTime();
        }
        return SAMPLE_FRAMES * 1e9 / nanos;
    }
}
