package dev.yendor.benchmarks.scaling;

import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Postgres;
import dev.yendor.harness.S3Server;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/** One coordinator, with partitions for {@link #MOST_WORKERS}, and as many {@link StandIn}s as are wanted at the time. */
final class SimulatedFarm implements AutoCloseable {
    static final int MOST_WORKERS = 64;
    static final int OWNERS = 100;

    /** About what a PNG of 1920 x 1080 takes. */
    static final Duration A_FRAME = Duration.ofNanos(2_200_000);

    final List<StandIn> workers = new ArrayList<>();
    final LongAdder chunksStarted = new LongAdder();

    /** When a chunk of each partition was last started. */
    final Map<Integer, Long> lastStarts = new ConcurrentHashMap<>();

    private final Postgres postgres = new Postgres();
    private final S3Server s3 = new S3Server();
    private final FrameStore store = new FrameStore(s3);
    private final Stack stack;
    private final String kafka;
    private final List<Owner> owners;

    private record Owner(Farm farm, String scene) {}

    /** A job, and its owner's way to it. */
    record Job(Farm farm, String path) {
        void awaitSuccess() {
            farm.api().get(path + "?wait=60");
            farm.succeeded(path);
        }
    }

    SimulatedFarm() {
        Map<String, String> settings = new HashMap<>(postgres.settings());
        settings.putAll(s3.settings());
        stack = new Stack(settings, "--services=render", "--workers=0", "--worker-threads=" + MOST_WORKERS).up();
        kafka = stack.kafka();
        Api coordinator = stack.direct("render-service").with("Yendor-Role", "user");
        owners = IntStream.range(0, OWNERS)
                .mapToObj(number -> new Farm(coordinator.with("Yendor-Owner", "owner-" + number)))
                .map(farm -> new Owner(farm, farm.scene(Farm.HALL)))
                .toList();
    }

    StandIn addWorker(Runnable onStart) {
        var worker = new StandIn(kafka, store, A_FRAME, partition -> {
            chunksStarted.increment();
            lastStarts.put(partition, System.nanoTime());
            onStart.run();
        });
        workers.add(worker);
        return worker;
    }

    /** Returns once the partitions are shared out evenly. */
    void growTo(int count) {
        while (workers.size() < count) {
            addWorker(() -> {});
        }
        Scratch.until(
                "the workers to share the partitions",
                120,
                () -> workers.stream().allMatch(worker -> worker.partitions().size() == 2 * MOST_WORKERS / count)
                        && owners.get(0).farm.metric("yendor_render_workers_connected") == count);
    }

    /** So much waiting, in equal jobs of so many owners. */
    List<Job> submit(Duration work, int jobs) {
        int frames = (int) work.dividedBy(jobs).dividedBy(A_FRAME);
        return owners.stream()
                .limit(jobs)
                .map(owner -> new Job(owner.farm, owner.farm.random(owner.scene, frames, 1920, 1080)))
                .toList();
    }

    ProcessHandle coordinator() {
        return stack.handle("render-service");
    }

    @Override
    public void close() throws InterruptedException {
        try (postgres;
                s3;
                stack) {
            workers.forEach(StandIn::drain);
            for (StandIn worker : workers) {
                worker.leave(false);
            }
        }
    }
}
