package dev.yendor.benchmarks.stack;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Stack;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** What a fresh stack takes while nobody uses it, and how much slower its first job is than its best. */
public final class RestPart implements Part {
    private static final int SECONDS = 30;
    private static final int JOBS = 5;

    @Override
    public String name() {
        return "rest";
    }

    @Override
    public List<Figure> measure() throws Exception {
        try (Stack stack = new Stack(Map.of(), "--worker-threads", "1").up()) {
            var processes = new Processes(stack);
            TimeUnit.SECONDS.sleep(SECONDS);
            double before = processes.seconds();
            TimeUnit.SECONDS.sleep(SECONDS);
            double idle = 100 * (processes.seconds() - before) / SECONDS;
            double mebibytes = processes.mebibytes();

            var farm = new Farm(stack.api());
            String scene = farm.scene(Farm.HALL);
            List<Long> times = Rounds.of(0, JOBS, () -> {
                        long start = System.nanoTime();
                        farm.succeeded(farm.random(scene, 1500, 1920, 1080));
                        return System.nanoTime() - start;
                    })
                    .all();
            double best = times.stream().min(Long::compare).orElseThrow();
            return List.of(
                    Figure.atMost("An idle stack's share of a processor", idle, "%", 4),
                    Figure.of("  its memory after a minute (PSS)", mebibytes, "MiB"),
                    Figure.atMost("Its first job's time, against its best", times.get(0) / best, 1.4));
        }
    }
}
