package dev.yendor.benchmarks.render;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.benchmarks.Timings;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

public final class EncodingPart implements Part {
    @Override
    public String name() {
        return "encoding";
    }

    @Override
    public List<Figure> measure() throws IOException, RunnerException {
        Timings times = Timings.of(EncodingBenchmark.class);
        var sizes = new EncodingBenchmark();
        sizes.build();
        double drawing = times.get("drawOnly");
        return List.of(
                Figure.atLeast(
                        "PNG speed against ImageIO",
                        (times.get("imageIo") - drawing) / (times.get("tuned") - drawing),
                        25),
                Figure.atMost("PNG size against ImageIO", (double) sizes.tuned() / sizes.imageIo(), 1.5),
                Figure.of(
                        "Drawing and PNG, against the column loop's drawing alone",
                        times.get("columnLoop") / times.get("inBands"),
                        "x"),
                Figure.of("Drawing and PNG, 1920 x 1080", times.get("inBands"), "ms"),
                Figure.of("Drawing and PNG, 160 x 120", 1000 * times.get("small"), "us"));
    }
}
