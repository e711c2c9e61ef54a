package dev.yendor.benchmarks.scaling;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Scratch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Whether the coordination keeps up with many workers, how soon it follows when they come and go, and where it saturates. */
public final class ScalingPart implements Part {
    private static final Duration WORK_FOR_EACH = Duration.ofSeconds(30);
    private static final double BAR = 58;

    /** Of a farm, in seconds of waiting that it gets done in a second. */
    private record Speed(double oneJob, double manyOwners) {}

    @Override
    public String name() {
        return "scaling";
    }

    @Override
    public boolean runsByDefault() {
        return false;
    }

    @Override
    public List<Figure> measure() throws InterruptedException {
        List<Figure> figures = new ArrayList<>();
        try (var farm = new SimulatedFarm()) {
            farm.growTo(1);
            warmUp(farm);
            Speed one = speed(farm);
            figures.add(Figure.of("1 worker, one job: the share of its time spent drawing", one.oneJob, ""));
            figures.add(Figure.of("  a hundred owners", one.manyOwners, ""));
            for (int workers : List.of(4, 16, SimulatedFarm.MOST_WORKERS)) {
                farm.growTo(workers);
                Speed many = speed(farm);
                figures.add(against(workers, workers + " workers against one, one job", many.oneJob / one.oneJob));
                figures.add(against(workers, "  a hundred owners", many.manyOwners / one.manyOwners));
            }
            figures.addAll(saturation(farm));
            figures.addAll(comingAndGoing(farm));
        }
        return figures;
    }

    private static Figure against(int workers, String what, double ratio) {
        return workers == SimulatedFarm.MOST_WORKERS ? Figure.atLeast(what, ratio, BAR) : Figure.of(what, ratio, "x");
    }

    private static void warmUp(SimulatedFarm farm) {
        withoutWaiting(farm, Duration.ofSeconds(200), SimulatedFarm.OWNERS);
    }

    private static Speed speed(SimulatedFarm farm) {
        Duration work = WORK_FOR_EACH.multipliedBy(farm.workers.size());
        return new Speed(
                work.toSeconds() / seconds(farm, work, 1),
                work.toSeconds() / seconds(farm, work, SimulatedFarm.OWNERS));
    }

    /** From submitting the first job to seeing that the last has succeeded. */
    private static double seconds(SimulatedFarm farm, Duration work, int jobs) {
        long start = System.nanoTime();
        farm.submit(work, jobs).forEach(SimulatedFarm.Job::awaitSuccess);
        return since(start);
    }

    private static double withoutWaiting(SimulatedFarm farm, Duration work, int jobs) {
        farm.workers.forEach(worker -> worker.waitForEachFrame(Duration.ZERO));
        double seconds = seconds(farm, work, jobs);
        farm.workers.forEach(worker -> worker.waitForEachFrame(SimulatedFarm.A_FRAME));
        return seconds;
    }

    /** The coordinator shares this machine with all else, so its own processor time says more than the clock does. */
    private static List<Figure> saturation(SimulatedFarm farm) {
        ProcessHandle coordinator = farm.coordinator();
        Duration before = coordinator.info().totalCpuDuration().orElseThrow();
        farm.chunksStarted.reset();
        double seconds = withoutWaiting(farm, Duration.ofSeconds(4000), SimulatedFarm.OWNERS);
        Duration used = coordinator.info().totalCpuDuration().orElseThrow().minus(before);
        long chunks = farm.chunksStarted.sum();
        return List.of(
                Figure.of("Chunks a second, when they take no time", chunks / seconds, ""),
                Figure.of(
                        "  for each second of the coordinator's processor time",
                        1000.0 * chunks / used.toMillis(),
                        ""));
    }

    private static List<Figure> comingAndGoing(SimulatedFarm farm) throws InterruptedException {
        farm.submit(Duration.ofHours(2), 4).forEach(job -> job.farm().underway(job.path()));
        return List.of(
                Figure.of("A worker leaves: until its partitions are served again", pause(farm, true), "s"),
                Figure.of("A new worker: until it starts a chunk", untilFirstChunk(farm), "s"),
                Figure.of("A worker dies: until its partitions are served again", pause(farm, false), "s"));
    }

    private static double untilFirstChunk(SimulatedFarm farm) {
        var started = new CompletableFuture<Boolean>();
        long start = System.nanoTime();
        farm.addWorker(() -> started.complete(true));
        Scratch.until("the new worker's first chunk", 120, started::isDone);
        return since(start);
    }

    private static double pause(SimulatedFarm farm, boolean sayingSo) throws InterruptedException {
        StandIn worker = farm.workers.remove(0);
        List<Integer> partitions = worker.partitions();
        long start = System.nanoTime();
        worker.leave(sayingSo);
        long left = System.nanoTime();
        Scratch.until(
                "another worker to take over",
                120,
                () -> partitions.stream().allMatch(partition -> farm.lastStarts.getOrDefault(partition, left) > left));
        return since(start);
    }

    private static double since(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
