package dev.yendor.benchmarks.stack;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Cli;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** How long a command takes to start, and {@code yendor up}, which is compared with that of any checkout that {@code YENDOR_RELEASED} names. */
public final class StartPart implements Part {
    private static final int ROUNDS = 3;

    private record Start(double seconds, double mebibytes) {}

    @Override
    public String name() {
        return "start";
    }

    @Override
    public List<Figure> measure() throws IOException {
        Start bare = best(Scratch.project(), Map.of("YENDOR_NO_CLASS_DATA", "1"), 1);
        Start usual = best(Scratch.project(), Map.of(), ROUNDS);
        List<Figure> figures = new ArrayList<>(List.of(
                Figure.of("Starting the stack for the first time", bare.seconds, "s"),
                Figure.of("Starting it again, with class-data archives", usual.seconds, "s"),
                Figure.atMost("  its memory (PSS)", usual.mebibytes, "MiB", 900)));
        String released = System.getenv("YENDOR_RELEASED");
        if (released != null) {
            Start before = best(Path.of(released), Map.of(), ROUNDS);
            figures.add(Figure.atMost("  its time against the release's", usual.seconds / before.seconds, 0.6));
            figures.add(Figure.of("  the release's memory", before.mebibytes, "MiB"));
        }
        figures.add(Figure.atMost("cub3d refusing a scene, against an empty JVM", refusalAgainstEmptyJvm(), 6));
        return figures;
    }

    /** The empty program. */
    public static final class Empty {
        public static void main(String[] arguments) {}
    }

    private static double refusalAgainstEmptyJvm() {
        String java = Path.of(System.getProperty("java.home"), "bin/java").toString();
        String jar = Scratch.project()
                .resolve("tests/benchmarks/target/benchmarks.jar")
                .toString();
        return fastest(() -> Cli.run(Scratch.project(), Map.of(), "cub3d", "config/refused.cub"))
                / fastest(() -> Cli.run(new ProcessBuilder(java, "-cp", jar, Empty.class.getName()))
                        .succeeded());
    }

    private static double fastest(Runnable command) {
        long nanos = Long.MAX_VALUE;
        for (int round = 0; round < 20; round++) {
            long start = System.nanoTime();
            command.run();
            nanos = Math.min(nanos, System.nanoTime() - start);
        }
        return nanos;
    }

    /** The first round makes the data folder, and any archive that is missing. */
    private static Start best(Path checkout, Map<String, String> environment, int rounds) throws IOException {
        List<Start> starts = new ArrayList<>();
        try (var stack = new Stack(environment)) {
            while (starts.size() < rounds) {
                long start = System.nanoTime();
                stack.upFrom(checkout);
                starts.add(new Start((System.nanoTime() - start) / 1e9, new Processes(stack).mebibytes()));
                stack.down();
            }
        }
        return Collections.min(starts, Comparator.comparingDouble(Start::seconds));
    }
}
