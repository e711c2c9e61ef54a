package dev.yendor.benchmarks.chaos;

import static java.util.Objects.requireNonNull;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Scratch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Rolls a busy cluster from a released build to this one and back, a process at a time. {@code YENDOR_RELEASED} names the
 * released checkout, which must be built. With {@code YENDOR_REPLICATED} set, there are two of each, on PostgreSQL and S3.
 */
public final class RollingPart implements Part {
    @Override
    public String name() {
        return "rolling";
    }

    @Override
    public boolean runsByDefault() {
        return false;
    }

    @Override
    public List<Figure> measure() throws Exception {
        Path released = Path.of(
                requireNonNull(System.getenv("YENDOR_RELEASED"), "YENDOR_RELEASED must name a released checkout"));
        try (var cluster = new Cluster(System.getenv("YENDOR_REPLICATED") != null, released)) {
            System.err.println("  The logs are in " + cluster.logs);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> cluster.nodes.forEach(Node::close)));
            List<Client> steady = List.of(
                    new GameClient(cluster.api, "/v1/rogue/games", "{'mode': 'walker', 'map': 'p'}", "right"),
                    new GameClient(cluster.api, "/v1/adventure/games", "{'generate': {'seed': 1}}", "DA"),
                    new MachineClient(cluster.api),
                    new FarmClient(cluster.api));
            // Its jobs wait while this build's coordinator has only released workers.
            var varied = new FarmClient(cluster.api, Map.of("pitch", List.of(-20, 20), "fov", List.of(40, 100)));
            List<Client> clients =
                    Stream.concat(steady.stream(), Stream.of(varied)).toList();
            clients.forEach(Client::start);

            // The coordinator goes first and comes back last, so that released workers are offered its plans.
            List<String> order = new ArrayList<>(cluster.direct.keySet());
            roll(cluster, order, Scratch.project(), steady);
            ChaosPart.awaitProgress(clients);
            Collections.reverse(order);
            roll(cluster, order, released, steady);
            ChaosPart.awaitProgress(clients);

            clients.forEach(client -> client.stopping = true);
            clients.forEach(client -> Scratch.until("a client to finish", 300, client::hasEnded));
            clients.forEach(Client::audit);
            return List.of(
                    Figure.of("Processes replaced, with no request lost and no frame changed", 2.0 * order.size(), ""),
                    Figure.of(
                            "Steps that the clients took meanwhile",
                            (double) clients.stream()
                                    .mapToLong(client -> client.progress.get())
                                    .sum(),
                            ""));
        }
    }

    private static void roll(Cluster cluster, List<String> names, Path build, List<Client> clients) {
        for (String name : names) {
            System.err.println("  " + name + " from " + build);
            cluster.replace(name, build);
            cluster.awaitReady();
            ChaosPart.awaitProgress(clients);
        }
    }
}
