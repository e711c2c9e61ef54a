package dev.yendor.benchmarks.chaos;

import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.service.Service;
import dev.yendor.harness.Api;
import dev.yendor.harness.Link;
import dev.yendor.harness.Postgres;
import dev.yendor.harness.Replica;
import dev.yendor.harness.S3Server;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.SmallDisk;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Every part of Yendor as a process of its own, with a {@link Link} between each two and all their data on one small disk.
 * It is either one of each on SQLite and a folder, or two of each on PostgreSQL and S3.
 */
final class Cluster implements AutoCloseable {
    private static final String HOST = "http://127.0.0.1:";

    final List<Node> nodes = new ArrayList<>();
    final Map<String, Link> links = new TreeMap<>();
    final SmallDisk disk = new SmallDisk(2048);
    final Path logs = Scratch.folder();
    final Api api;

    /** Each Quarkus process's own port. */
    final Map<String, Api> direct = new TreeMap<>();

    private final Map<String, String> settings = new HashMap<>();

    private final Map<String, Consumer<Path>> builds = new HashMap<>();
    private final Path firstBuild;

    /** @param build the checkout whose services are run */
    Cluster(boolean replicated, Path build) {
        firstBuild = build;
        int replicas = replicated ? 2 : 1;
        settings.putAll(Map.of(
                "YENDOR_DATA",
                disk.folder("data").toString(),
                "YENDOR_SECURITY_SECRET",
                UUID.randomUUID().toString(),
                "YENDOR_KAFKA_RENDER_PARTITIONS",
                "4",
                "YENDOR_RENDER_WORKER_THREADS",
                "1",
                "YENDOR_DATABASE_CONNECTIONS",
                "5"));
        kafka();
        if (replicated) {
            postgres();
            s3();
        }
        Map<Service, List<Integer>> ports = new EnumMap<>(Service.class);
        for (Service service : Service.values()) {
            ports.put(service, freePorts(replicas));
            settings.put(
                    "YENDOR_SERVICES_" + service.name(),
                    HOST + link(service.processName(), requireNonNull(ports.get(service))));
        }
        ports.forEach((service, own) ->
                quarkus(service.processName(), service.processName() + "/server", "coordinator", own));
        quarkus("render-worker", "render-service/server", "worker", freePorts(replicas));
        List<Integer> gateways = freePorts(replicas);
        quarkus("gateway", "gateway", "", gateways);
        api = new Api(HOST + link("gateway", gateways));
        awaitReady();
    }

    void awaitReady() {
        nodes.forEach(node -> Scratch.until(node.name + " to be ready; see " + logs, 600, node::isReady));
    }

    /** Stops a service's process, which then starts again from another checkout. */
    void replace(String name, Path build) {
        requireNonNull(builds.get(name)).accept(build);
        nodes.stream().filter(node -> node.name.equals(name)).forEach(Node::terminate);
    }

    private static List<Integer> freePorts(int count) {
        return Stream.generate(Scratch::ports).limit(count).toList();
    }

    private int link(String name, List<Integer> targets) {
        var link = new Link(targets);
        links.put("the link to " + name, link);
        return link.port();
    }

    private void kafka() {
        int port = Scratch.ports();
        int relay = link("kafka", List.of(port));
        settings.put("YENDOR_KAFKA_SERVERS", "127.0.0.1:" + relay);
        Path target = Scratch.project().resolve("platform/broker/target");
        ProcessBuilder command = java(
                "kafka",
                "-Dyendor.broker.advertised-port=" + relay,
                "-cp",
                target + "/broker.jar:" + target + "/lib/*",
                "dev.yendor.broker.Broker",
                disk.folder("kafka").toString(),
                String.valueOf(port));
        command.command().addAll(1, Replica.classData(target));
        nodes.add(Node.of("kafka", command, () -> listens(port)));
    }

    private void postgres() {
        var postgres = new Postgres(disk.folder("postgres"));
        settings.putAll(postgres.settings());
        settings.put(
                "YENDOR_DATABASE_URL",
                "jdbc:postgresql://127.0.0.1:" + link("postgres", List.of(postgres.port())) + "/postgres");
        nodes.add(new Node(
                "postgres", postgres::process, postgres::start, postgres::stop, () -> listens(postgres.port())));
    }

    private void s3() {
        var s3 = new S3Server(disk.folder("s3"));
        settings.putAll(s3.settings());
        settings.put("YENDOR_S3_ENDPOINT", HOST + link("s3", List.of(s3.port())));
        nodes.add(new Node("s3", s3::process, s3::start, s3::stop, () -> listens(s3.port())));
    }

    private void quarkus(String kind, String module, String role, List<Integer> ports) {
        for (int port : ports) {
            String name = kind + "-" + (ports.indexOf(port) + 1);
            ProcessBuilder command =
                    java(name, "-Dyendor.port=" + port, "-Dyendor.instance=" + name, "-Dyendor.render.role=" + role);
            List<String> java = command.command();
            Consumer<Path> runFrom =
                    build -> command.command(Stream.concat(java.stream(), Replica.jarArguments(build, module).stream())
                            .toList());
            runFrom.accept(firstBuild);
            builds.put(name, runFrom);
            command.environment().putAll(settings);
            var own = new Api(HOST + port);
            direct.put(name, own);
            nodes.add(Node.of(
                    name,
                    command,
                    () -> own.send("GET", "/q/health/ready", null).status() == 200));
        }
    }

    private ProcessBuilder java(String name, String... arguments) {
        var command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:C1MaxInlineSize=6",
                "-XX:+ExitOnOutOfMemoryError",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + logs);
        command.command().addAll(List.of(arguments));
        return command.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        logs.resolve(name + ".log").toFile()));
    }

    private static boolean listens(int port) {
        return Scratch.call(() -> {
            new Socket("127.0.0.1", port).close();
            return true;
        });
    }

    /** The logs stay. */
    @Override
    public void close() throws IOException {
        nodes.forEach(Node::close);
        for (Link link : links.values()) {
            link.close();
        }
        disk.close();
    }
}
