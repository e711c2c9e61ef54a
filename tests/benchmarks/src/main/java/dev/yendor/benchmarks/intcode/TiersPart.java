package dev.yendor.benchmarks.intcode;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.benchmarks.Timings;
import dev.yendor.intcode.vm.CodeCache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

public final class TiersPart implements Part {
    private static final double HOT_BAR = 3;
    private static final double SLOWEST = 1.2;

    @Override
    public String name() {
        return "intcode";
    }

    @Override
    public List<Figure> measure() throws IOException, RunnerException {
        Timings times = Timings.of(TiersBenchmark.class);
        var figures = new ArrayList<Figure>();
        List<String> hot = List.of("sieve", "recursion");
        List<String> others = Workload.fileIsGiven()
                ? List.of("short", "camera", "long", "restless", "file")
                : List.of("short", "camera", "long", "restless");
        for (String program : Stream.concat(hot.stream(), others.stream()).toList()) {
            double interpreter = times.counter("race", program, "interpreterNanos");
            double warm = times.counter("race", program, "warmNanos");
            long steps = Workload.named(program).runOn(new CodeCache(0)).steps();
            figures.add(Figure.of(
                    program + ": " + steps + " steps, interpreted",
                    times.counter("race", program, "steps") / interpreter * 1_000,
                    "M/s"));
            figures.add(
                    hot.contains(program)
                            ? Figure.atLeast("  speed once warm, against the interpreter", interpreter / warm, HOT_BAR)
                            : Figure.atMost("  time once warm, against the interpreter", warm / interpreter, SLOWEST));
            figures.add(Figure.atMost(
                    "  time of a first run, against the interpreter",
                    times.counter("race", program, "coldNanos") / interpreter,
                    SLOWEST));
        }
        return figures;
    }
}
