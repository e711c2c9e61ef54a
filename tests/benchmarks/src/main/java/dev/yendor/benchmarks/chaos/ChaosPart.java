package dev.yendor.benchmarks.chaos;

import static java.util.Objects.requireNonNull;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.harness.Api;
import dev.yendor.harness.Scratch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Kills and pauses processes, fills the disk and cuts links, alone and together, under a mixed load. Any wrong reply, lost or
 * doubled change, different frame, dead letter, failed liveness check or stuck client ends it with an error. {@code
 * CHAOS_SEED} and {@code CHAOS_FAULTS} choose the run; half of the faults go to each shape of {@link Cluster}.
 */
public final class ChaosPart implements Part {
    private static final int STUCK_SECONDS = 300;
    private static final double GOAL_SECONDS = 15;

    /** One step that was already on its way proves nothing. */
    private static final int STEPS_OF_PROGRESS = 2;

    private record Recovery(Burst burst, double seconds) {
        boolean hadAKill() {
            return burst.faults().stream().anyMatch(fault -> fault.millis() == 0);
        }
    }

    @Override
    public String name() {
        return "chaos";
    }

    @Override
    public boolean runsByDefault() {
        return false;
    }

    @Override
    public List<Figure> measure() throws IOException {
        var random = new SplitMix64(Long.parseLong(System.getenv().getOrDefault("CHAOS_SEED", "1")));
        int faults = Integer.parseInt(System.getenv().getOrDefault("CHAOS_FAULTS", "300"));
        List<Figure> figures = new ArrayList<>();
        for (String shape :
                System.getenv().getOrDefault("CHAOS_SHAPES", "sqlite,postgres").split(",", -1)) {
            try (var cluster = new Cluster(shape.equals("postgres"), Scratch.project())) {
                System.err.println("  The logs of " + shape + " are in " + cluster.logs);
                var cleanUp = new Thread(() -> cluster.nodes.forEach(Node::close));
                Runtime.getRuntime().addShutdownHook(cleanUp);
                figures.addAll(figures(shape, run(cluster, random, faults / 2)));
            }
        }
        return figures;
    }

    private static List<Recovery> run(Cluster cluster, SplitMix64 random, int faults) {
        Api api = cluster.api;
        var walker = new GameClient(api, "/v1/rogue/games", "{'mode': 'walker', 'map': 'p'}", "right");
        var stream = new StreamClient(api, walker);
        List<Client> players = List.of(
                walker,
                new GameClient(api, "/v1/adventure/games", "{'generate': {'seed': 1}}", "DA"),
                new MachineClient(api),
                new FarmClient(api),
                new ContestClient(api));
        List<Client> clients =
                Stream.concat(players.stream(), Stream.of(stream)).toList();
        clients.forEach(Client::start);
        awaitProgress(clients);

        List<Recovery> recoveries = new ArrayList<>();
        for (int left = faults; left > 0; ) {
            Burst burst = Burst.draw(random, cluster, left);
            left -= burst.faults().size();
            System.err.print("  " + burst.faults());
            burst.run();
            long ended = System.nanoTime();
            String last = awaitProgress(clients);
            var recovery = new Recovery(burst, (System.nanoTime() - ended) / 1e9);
            recoveries.add(recovery);
            System.err.printf(Locale.ROOT, ": %.1f s, until %s; %d to go%n", recovery.seconds, last, left);
            cluster.awaitReady();
            cluster.direct
                    .values()
                    .forEach(process ->
                            process.send("GET", "/q/health/live", null).expect(200));
        }

        players.forEach(player -> player.stopping = true);
        players.forEach(player ->
                Scratch.until(player.getClass().getSimpleName() + " to finish", STUCK_SECONDS, player::hasEnded));
        Scratch.until(
                "the stream to catch up",
                STUCK_SECONDS,
                () -> stream.hasEnded() || stream.progress.get() >= walker.progress.get());
        stream.stopping = true;
        clients.forEach(Client::audit);
        return recoveries;
    }

    /** Returns the name of the client that took longest. */
    static String awaitProgress(List<Client> clients) {
        Map<Client, Long> goals = clients.stream()
                .collect(Collectors.toMap(client -> client, client -> client.progress.get() + STEPS_OF_PROGRESS));
        var last = new AtomicReference<>("");
        try {
            Scratch.until("progress", STUCK_SECONDS, () -> {
                goals.keySet().stream()
                        .findFirst()
                        .ifPresent(client -> last.set(client.getClass().getSimpleName()));
                clients.forEach(Client::hasEnded);
                goals.entrySet().removeIf(goal -> goal.getKey().progress.get() >= goal.getValue());
                return goals.isEmpty();
            });
        } catch (AssertionError stuck) {
            throw new AssertionError(last.get() + " is stuck", stuck);
        }
        return requireNonNull(last.get());
    }

    private static List<Figure> figures(String shape, List<Recovery> all) {
        double worst = percentile(all, 0.99);
        return List.of(
                Figure.of(
                        shape + ": faults passed",
                        all.stream()
                                .mapToInt(recovery -> recovery.burst.faults().size())
                                .sum(),
                        ""),
                Figure.of(
                        shape + ": from the faults' end to every client's progress, median", percentile(all, 0.5), "s"),
                new Figure(shape + ": the same, 99th percentile", worst, "s", "goal: under " + GOAL_SECONDS, true),
                Figure.of(
                        shape + ": the same, where no process was killed",
                        percentile(
                                all.stream()
                                        .filter(recovery -> !recovery.hadAKill())
                                        .toList(),
                                0.99),
                        "s"));
    }

    private static double percentile(List<Recovery> recoveries, double share) {
        return recoveries.stream()
                .mapToDouble(Recovery::seconds)
                .sorted()
                .skip(Math.max(0, (long) Math.ceil(share * recoveries.size()) - 1))
                .findFirst()
                .orElse(0);
    }
}
