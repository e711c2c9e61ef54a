package dev.yendor.benchmarks.soak;

import static dev.yendor.benchmarks.Figure.none;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Stack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Ten minutes of mixed load, a burst at ten times what the stack can serve, and two more minutes to show recovery. Then {@link ExportsPart}. */
public final class SoakPart implements Part {
    private static final int CLIENTS = 4;
    private static final long PAUSE_MILLIS = 250;
    private static final List<String> PROCESSES = List.of(
            "gateway",
            "adventure-service",
            "rogue-service",
            "intcode-service",
            "render-service",
            "contest-service",
            "render-worker-1");

    private final AtomicInteger errandsRun = new AtomicInteger();
    private final AtomicInteger errandsFailed = new AtomicInteger();

    @Override
    public String name() {
        return "soak";
    }

    @Override
    public boolean runsByDefault() {
        return false;
    }

    @Override
    public List<Figure> measure() throws Exception {
        List<Figure> figures = mixedLoad();
        figures.addAll(new ExportsPart().measure());
        return figures;
    }

    private List<Figure> mixedLoad() throws Exception {
        try (Stack stack = new Stack(Map.of()).up()) {
            Api api = stack.api();
            List<ProcessHandle> processes =
                    PROCESSES.stream().map(stack::handle).toList();
            String scene = new Farm(api).scene(Farm.HALL);
            var walk = new Walk(api);
            var errands = new Errands(api, scene, walk);

            steady(errands, 3);
            Footprint warm = Footprint.of(processes);
            steady(errands, 7);
            Footprint late = Footprint.of(processes);
            var burst = new Burst(api.url(), scene, walk);
            double capacity = burst.capacity(Duration.ofSeconds(10));
            double offered = burst.offer(Duration.ofSeconds(15), 10 * capacity);
            steady(errands, 2);
            Footprint after = Footprint.of(processes);

            List<Figure> figures = new ArrayList<>();
            figures.add(Figure.of("Errands run", errandsRun.get(), ""));
            figures.add(none("Errands that failed", errandsFailed.get()));
            figures.add(Figure.of("Live heap of the six services at minute 10", late.liveBytes() / 1048576.0, "MiB"));
            figures.addAll(growth("minute 10 against minute 3", late, warm));
            figures.add(Figure.atLeast("The burst against what the stack can serve", offered / capacity, 9.5));
            burst.statuses()
                    .forEach((status, count) -> figures.add(
                            status == 200 || status == 503
                                    ? Figure.of("Replies to the burst with " + status, count, "")
                                    : none(
                                            status == Burst.NO_REPLY
                                                    ? "Requests with no reply"
                                                    : "Replies to the burst with " + status,
                                            count)));
            figures.add(none("Stored commands, less those acknowledged", walk.surplus(api)));
            figures.add(none(
                    "Processes that ended",
                    processes.stream().filter(process -> !process.isAlive()).count()));
            figures.addAll(growth("2 minutes after the burst against before", after, late));
            return figures;
        }
    }

    private void steady(Errands errands, int minutes) throws InterruptedException {
        ScheduledExecutorService clients = Executors.newScheduledThreadPool(CLIENTS);
        for (int i = 0; i < CLIENTS; i++) {
            clients.scheduleWithFixedDelay(() -> runOne(errands), 0, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
        }
        TimeUnit.MINUTES.sleep(minutes);
        clients.shutdown();
        if (!clients.awaitTermination(2, TimeUnit.MINUTES)) {
            throw new IllegalStateException("an errand never ended");
        }
    }

    private void runOne(Errands errands) {
        try {
            errands.run(errandsRun.getAndIncrement());
        } catch (RuntimeException | AssertionError failure) {
            if (errandsFailed.incrementAndGet() <= 10) {
                System.err.println("  " + failure);
            }
        }
    }

    private static List<Figure> growth(String when, Footprint now, Footprint before) {
        return List.of(
                Figure.atMost("Live heap, " + when, (double) now.liveBytes() / before.liveBytes(), 1.2),
                Figure.atMost("Threads, " + when, (double) now.threads() / before.threads(), 1.2),
                Figure.atMost("Open files, " + when, (double) now.files() / before.files(), 1.2));
    }
}
