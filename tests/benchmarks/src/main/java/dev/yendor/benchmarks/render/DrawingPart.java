package dev.yendor.benchmarks.render;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.benchmarks.Timings;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.runner.RunnerException;

public final class DrawingPart implements Part {
    @Override
    public String name() {
        return "drawing";
    }

    @Override
    public List<Figure> measure() throws RunnerException {
        Timings drawing = Timings.of(DrawingBenchmark.class);
        Timings bounds = Timings.of(BoundsBenchmark.class);
        Timings effects = Timings.of(EffectsBenchmark.class);
        double slowestEffects =
                Math.max(effects.get("everyEffect", "SKY builtin:dusk"), effects.get("everyEffect", "CT builtin:rock"));
        double columnLoop = drawing.get("columnLoop", "small");
        ToDoubleFunction<String> speed = kind -> drawing.get("columnLoop", kind) / drawing.get("tuned", kind);
        return List.of(
                Figure.of("The column loop, one frame", columnLoop, "ms"),
                Figure.atLeast("Speed against the column loop, 64 x 64 textures", speed.applyAsDouble("small"), 4.5),
                Figure.atLeast("  with 1024 x 1024 textures", speed.applyAsDouble("large"), 4.5),
                Figure.atLeast("  with odd-sized textures", speed.applyAsDouble("odd"), 4.5),
                Figure.atLeast("  with sprites", speed.applyAsDouble("sprites"), 4.5),
                Figure.of("  without the Vector API", columnLoop / bounds.get("scalar"), "x"),
                Figure.of("  of only filling the frame: the limit", columnLoop / bounds.get("fill"), "x"),
                Figure.atMost(
                        "Time with every bonus effect, against the column loop's bare walls",
                        slowestEffects / columnLoop,
                        1.5));
    }
}
