package dev.yendor.launcher;

import dev.yendor.contracts.service.Service;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One process of a local stack, and how to start it. */
record Program(
        String name, int port, ClassData classData, List<String> javaArguments, Map<String, String> environment) {
    static final String KAFKA = "kafka";

    // Ports, counted from the gateway's. Kafka takes two.
    private static final int KAFKA_PORT = 1;

    private static final int FIRST_WORKER_PORT = 7;
    static final int MAX_WORKERS = 13;

    static List<Program> all(StackOptions options, DataFolder data) throws IOException {
        int kafkaPort = options.port + KAFKA_PORT;
        Map<String, String> common = new HashMap<>(Map.of(
                "YENDOR_HOST",
                "127.0.0.1",
                "YENDOR_KAFKA_SERVERS",
                "127.0.0.1:" + kafkaPort,
                "YENDOR_KAFKA_RENDER_PARTITIONS",
                String.valueOf(2 * options.threads() * Math.max(1, options.workers)),
                "YENDOR_SECURITY_SECRET",
                data.secret()));
        for (Service service : Service.values()) {
            common.put("YENDOR_SERVICES_" + service.name(), "http://127.0.0.1:" + service.port(options.port));
        }
        Home.commit().ifPresent(commit -> common.put("YENDOR_COMMIT", commit));
        // With no keys, only this machine's users can submit a job, and they can reach its ports anyway.
        if (options.apiKeys == null
                && Stream.of("YENDOR_WEBHOOKS_HOSTS", "YENDOR_SECURITY_KEYS_FILE")
                        .noneMatch(System.getenv()::containsKey)) {
            common.put("YENDOR_WEBHOOKS_HOSTS", "127.0.0.1,localhost,[::1]");
        }
        Map<String, String> gateway = new HashMap<>(common);
        if (options.apiKeys != null) {
            gateway.put(
                    "YENDOR_SECURITY_KEYS_FILE",
                    options.apiKeys.toAbsolutePath().toString());
        }

        List<Program> programs = new ArrayList<>();
        programs.add(kafka(kafkaPort, data));
        for (Service service : EnumSet.copyOf(options.services)) {
            int port = service.port(options.port);
            List<String> flags = service == Service.RENDER ? renderFlags("coordinator", options) : Jit.forGames();
            programs.add(quarkus(service.processName(), service.processName() + "/server", port, common, flags));
        }
        int[] workerPorts = workerPorts(options.port, options.services.contains(Service.RENDER) ? options.workers : 0);
        for (int n = 1; n <= workerPorts.length; n++) {
            programs.add(quarkus(
                    "render-worker-" + n,
                    "render-service/server",
                    workerPorts[n - 1],
                    common,
                    renderFlags("worker", options)));
        }
        programs.add(quarkus("gateway", "gateway", options.port, gateway, Jit.forGateway()));

        return programs;
    }

    /** The first ports that no service has. */
    static int[] workerPorts(int gatewayPort, int workers) {
        return IntStream.iterate(gatewayPort + FIRST_WORKER_PORT, port -> port + 1)
                .filter(port -> Stream.of(Service.values()).noneMatch(service -> service.port(gatewayPort) == port))
                .limit(workers)
                .toArray();
    }

    private static List<String> renderFlags(String role, StackOptions options) {
        return joined(
                Jit.forRendering(),
                "--add-modules=jdk.incubator.vector",
                "-Dyendor.render.role=" + role,
                "-Dyendor.render.worker-threads=" + options.threads());
    }

    private static List<String> joined(List<String> first, String... more) {
        return Stream.concat(first.stream(), Stream.of(more)).toList();
    }

    private static Program kafka(int port, DataFolder data) throws IOException {
        Path jar = Home.brokerJar();
        String classPath = Home.brokerClassPath();
        return new Program(
                KAFKA,
                port,
                new ClassData(jar, KAFKA),
                joined(
                        Jit.forKafka(),
                        "-cp",
                        classPath,
                        "dev.yendor.broker.Broker",
                        data.path().resolve("kafka").toString(),
                        String.valueOf(port)),
                Map.of());
    }

    private static Program quarkus(
            String name, String module, int port, Map<String, String> environment, List<String> flags) {
        Path jar = Home.quarkusJar(module);
        List<String> arguments =
                joined(flags, "-Dyendor.port=" + port, "-Dyendor.instance=" + name, "-jar", jar.toString());
        return new Program(name, port, new ClassData(jar, name.replaceFirst("-\\d+$", "")), arguments, environment);
    }

    IntStream ports() {
        return name.equals(KAFKA) ? IntStream.of(port, port + 1) : IntStream.of(port);
    }

    Process start(DataFolder data, String heap) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-Xmx" + heap,
                "-Xms32m",
                "-XX:MaxNewSize=64m",
                "-XX:+ExitOnOutOfMemoryError",
                // Otherwise each idle JVM wakes four times a second to look for unused locks.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:AsyncDeflationInterval=10000",
                "-Djava.awt.headless=true",
                "-Djava.net.preferIPv4Stack=true"));
        arguments.addAll(classData.javaArguments());
        arguments.addAll(javaArguments);
        ProcessBuilder jvm = Jvm.command(data, name, arguments);
        // Each of glibc's arenas keeps what the compiler once needed.
        jvm.environment().putIfAbsent("MALLOC_ARENA_MAX", "2");
        jvm.environment().putAll(environment);
        return jvm.start();
    }
}
