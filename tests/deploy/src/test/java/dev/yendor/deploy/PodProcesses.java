package dev.yendor.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.deploy.Manifests.Workload;
import dev.yendor.harness.Api;
import dev.yendor.harness.Postgres;
import dev.yendor.harness.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A namespace's pods as plain processes. Each gets its pod's arguments, variables and mounted files. Every host becomes
 * 127.0.0.1, every port a free one, and every mount a folder. Yendor's image is the unpacked release, as in the Dockerfile.
 */
final class PodProcesses implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final String ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";
    private static final Pattern ADDRESS =
            Pattern.compile("(?<=^|//|@)([a-z][a-z0-9-]*|0\\.0\\.0\\.0|127\\.0\\.0\\.1):(\\d+)");

    /** These runs are short. A worker does without it, because the Vector API needs the optimizing compiler. */
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    final Daemons daemons = new Daemons();
    private final ApiServer server = ApiServer.SHARED;
    private final String namespace;
    private final Map<String, Integer> ports = new HashMap<>();
    private int nextPort;
    private Manifests objects = new Manifests(List.of());
    private Postgres postgres;

    record Pod(String name, JsonNode spec) {
        JsonNode container() {
            return spec.at("/containers/0");
        }

        boolean isOurs() {
            return container().path("image").asText().contains("/yendor:");
        }
    }

    PodProcesses(String namespace) {
        this.namespace = namespace;
    }

    /** Runs a command that runs Helm, and meanwhile the hook that Helm waits for. Returns what the hook printed. */
    String withHook(String kind, String hook, Map<String, String> variables, List<String> command) {
        var environment = new HashMap<>(server.client);
        environment.putAll(variables);
        Process helm = daemons.start("helm", environment, command);
        daemons.await("helm", () -> server.succeeds("kubectl", "get", kind, hook, "--namespace", namespace));
        objects = server.read(namespace, "deployments,statefulsets,services,configmaps,secrets,jobs,pods");
        JsonNode manifest = objects.named(kind, hook);
        var pod = new Pod(hook, manifest.at(kind.equals("Job") ? "/spec/template/spec" : "/spec"));
        int status = start(pod, Map.of()).onExit().join().exitValue();
        if (status != 0) {
            helm.destroyForcibly();
        }
        assertThat(status).as(() -> daemons.log(hook)).isZero();
        String ended = kind.equals("Job")
                ? """
                {"succeeded": 1, "startTime": "%s", "completionTime": "%1$s",
                 "conditions": [{"type": "SuccessCriteriaMet", "status": "True"}, {"type": "Complete", "status": "True"}]}
                """.formatted(Instant.now().truncatedTo(ChronoUnit.SECONDS))
                : "{\"phase\": \"Succeeded\"}";
        server.run(
                "kubectl",
                "patch",
                kind,
                hook,
                "--namespace",
                namespace,
                "--subresource=status",
                "--type=merge",
                "--patch={\"status\": " + ended + "}");
        assertThat(helm.onExit().join().exitValue())
                .as(() -> daemons.log("helm"))
                .isZero();
        objects = server.read(namespace, "deployments,statefulsets,services,configmaps,secrets");
        return daemons.log(hook);
    }

    /** As {@code helm upgrade --install}. */
    String install(List<String> options) {
        var command = new ArrayList<>(
                List.of("helm", "upgrade", "--install", "yendor", Chart.PATH, "--namespace", namespace));
        command.addAll(options);
        return withHook("Job", "yendor-secrets", Map.of(), command);
    }

    Manifests objects() {
        return objects;
    }

    List<Pod> pods(String workload) {
        Workload found = objects.workload(workload);
        return IntStream.range(0, found.manifest().at("/spec/replicas").asInt())
                .mapToObj(n -> new Pod(workload + "-" + n, found.pod()))
                .toList();
    }

    Pod pod(String workload) {
        return pods(workload).get(0);
    }

    List<Pod> ours() {
        return objects.services().stream()
                .flatMap(service -> pods(service.name()).stream())
                .toList();
    }

    /** Starts every service before any of the three things that they need, as a cluster may. */
    void startAll() throws SQLException {
        postgres = new Postgres();
        ports.put("postgres-0:5432", postgres.port());
        Map<String, String> database = environment(pod("postgres"));
        try (Connection admin = DriverManager.getConnection(postgres.url(), database.get("POSTGRES_USER"), "")) {
            admin.createStatement().execute("CREATE DATABASE " + database.get("POSTGRES_DB"));
        }
        postgres.stop();

        ours().forEach(pod -> start(pod, Map.of()));
        ours().stream()
                .filter(pod -> environment(pod).containsKey("YENDOR_DATABASE_URL"))
                .forEach(pod ->
                        daemons.await(pod.name, () -> daemons.log(pod.name).contains("Waiting for the database")));
        postgres.start();
        startS3(pod("s3"));
        startKafka(pod("kafka"));
        Stream.concat(ours().stream(), Stream.of(pod("s3")))
                .forEach(pod -> daemons.await(pod.name, () -> passes(pod, "readinessProbe")));
    }

    /** Starts a pod of Yendor's image, with some of its variables changed. */
    Process start(Pod pod, Map<String, String> changes) {
        Map<String, String> environment = environment(pod);
        String limit = pod.container().at("/resources/limits/memory").asText().replace("i", "");
        environment.put(
                "JAVA_TOOL_OPTIONS", "-XX:MaxRAM=" + limit + (pod.name.contains("worker") ? "" : " " + QUICK_START));
        environment.putAll(changes);
        return daemons.start(pod.name, environment, Image.command(arguments(pod)));
    }

    /** Kafka's own start-up for its image turns the variables into properties, and formats the log. */
    private void startKafka(Pod pod) {
        Map<String, String> environment = environment(pod);
        List<String> java = List.of(
                Daemons.JAVA,
                QUICK_START,
                environment.get("KAFKA_HEAP_OPTS"),
                "-cp",
                Project.ROOT.resolve("platform/broker/target/lib") + "/*");
        Path defaults = Scratch.call(() -> Files.createDirectory(daemons.folder.resolve("defaults")));
        Stream.of("server.properties", "log4j2.yaml", "tools-log4j2.yaml")
                .forEach(file -> daemons.write("defaults/" + file, ""));
        daemons.run(
                environment,
                Daemons.command(
                        java,
                        "kafka.docker.KafkaDockerWrapper",
                        "setup",
                        "--default-configs-dir",
                        defaults.toString(),
                        "--mounted-configs-dir",
                        defaults.toString(),
                        "--final-configs-dir",
                        daemons.folder.toString()));
        daemons.start(pod.name, Map.of(), Daemons.command(java, "kafka.Kafka", "server.properties"));
    }

    /** A later flag overrides an earlier one. */
    private void startS3(Pod pod) {
        var command = new ArrayList<>(List.of("weed"));
        command.addAll(arguments(pod));
        command.addAll(List.of(
                "-s3.ip.bind=" + LOOPBACK,
                "-s3.port=" + port(pod, 8333),
                "-volume.minFreeSpace=100MiB",
                "-volume.max=32"));
        int next = Scratch.ports();
        for (String flag : List.of(
                "master.port",
                "master.port.grpc",
                "volume.port",
                "volume.port.grpc",
                "filer.port",
                "filer.port.grpc",
                "s3.port.grpc")) {
            command.add("-" + flag + "=" + next++);
        }
        daemons.start(
                pod.name,
                environment(pod),
                Daemons.command(command, "-filer.localSocket=filer.sock", "-s3.localSocket=s3.sock"));
    }

    boolean passes(Pod pod, String probe) {
        JsonNode get = pod.container().path(probe).required("httpGet");
        return api(pod, get.path("port").asText())
                        .send("GET", get.path("path").asText(), null)
                        .status()
                == 200;
    }

    /** A client of one of a pod's ports, by its name. */
    Api api(Pod pod, String port) {
        return new Api("http://" + LOOPBACK + ":" + port(pod, Workload.port(pod.container(), port)));
    }

    Map<String, String> environment(Pod pod) {
        Map<String, String> environment = new TreeMap<>();
        if (pod.isOurs()) {
            environment.putAll(Image.environment());
            environment.replaceAll((name, value) -> switch (name) {
                case "YENDOR_HOST" -> LOOPBACK;
                case "YENDOR_DATA" -> daemons.folder.resolve(pod.name).toString();
                case "YENDOR_PORT", "YENDOR_MANAGEMENT_PORT" -> String.valueOf(port(pod, Integer.parseInt(value)));
                default -> value;
            });
            environment.putAll(Image.HERE);
        }
        if (pod.spec.path("automountServiceAccountToken").asBoolean(true)) {
            environment.put("KUBERNETES_SERVICE_HOST", LOOPBACK);
            environment.put("KUBERNETES_SERVICE_PORT", String.valueOf(server.port));
        }
        for (JsonNode variable : pod.container().path("env")) {
            JsonNode secret = variable.at("/valueFrom/secretKeyRef");
            environment.put(
                    variable.path("name").asText(),
                    secret.isMissingNode()
                            ? mapped(pod, variable.path("value").asText())
                            : objects.secret(
                                    secret.path("name").asText(),
                                    secret.path("key").asText()));
        }
        return environment;
    }

    List<String> arguments(Pod pod) {
        return Project.strings(pod.container().path("args")).stream()
                .map(word -> mapped(pod, word))
                .toList();
    }

    /** The value with its addresses and its path as they are here. The files of a mount that it names are put there. */
    private String mapped(Pod pod, String value) {
        for (JsonNode mount : pod.container().path("volumeMounts")) {
            String path = mount.path("mountPath").asText();
            if (value.matches("(.*=)?" + path + "(/.*)?")) {
                return value.replaceFirst(
                        path, folder(pod, path, files(pod, mount.path("name").asText())));
            }
        }
        if (value.endsWith(ACCOUNT)
                && pod.spec.path("automountServiceAccountToken").asBoolean(true)) {
            String token = server.run(
                    "kubectl",
                    "create",
                    "token",
                    pod.spec.path("serviceAccountName").asText(),
                    "--namespace",
                    namespace);
            return value.replace(
                    ACCOUNT,
                    folder(
                            pod,
                            ACCOUNT,
                            Map.of("token", token, "namespace", namespace, "ca.crt", server.certificate())));
        }
        return ADDRESS.matcher(value).replaceAll(address -> {
            int port = Integer.parseInt(address.group(2));
            return Character.isDigit(address.group(1).charAt(0))
                    ? LOOPBACK + ":" + port(pod, port)
                    : String.join(",", addresses(address.group(1), port));
        });
    }

    /** Where a Service's name leads: to its first pod, or to all of them if it is headless. */
    List<String> addresses(String service, int port) {
        JsonNode found = objects.named("Service", service);
        assertThat(found.at("/spec/ports").findValuesAsText("port")).contains(String.valueOf(port));
        return pods(objects.behind(found).name()).stream()
                .limit(found.at("/spec/clusterIP").asText().equals("None") ? Long.MAX_VALUE : 1)
                .map(pod -> LOOPBACK + ":" + port(pod, port))
                .toList();
    }

    private Map<String, String> files(Pod pod, String volumeName) {
        Map<String, String> files = new HashMap<>();
        for (JsonNode volume : pod.spec.path("volumes")) {
            if (volume.path("name").asText().equals(volumeName)) {
                if (volume.has("configMap")) {
                    files.putAll(Project.map(objects.named(
                                    "ConfigMap", volume.at("/configMap/name").asText())
                            .path("data")));
                }
                for (JsonNode item : volume.at("/secret/items")) {
                    files.put(
                            item.path("path").asText(),
                            objects.secret(
                                    volume.at("/secret/secretName").asText(),
                                    item.path("key").asText()));
                }
            }
        }
        return files;
    }

    private String folder(Pod pod, String path, Map<String, String> files) {
        Path folder = daemons.folder.resolve(pod.name + path);
        Scratch.call(() -> Files.createDirectories(folder));
        files.forEach((name, text) -> {
            if (!Files.exists(folder.resolve(name)) || name.equals("token")) {
                daemons.write(folder.resolve(name).toString(), text);
            }
        });
        return folder.toString();
    }

    private int port(Pod pod, int own) {
        return ports.computeIfAbsent(pod.name + ":" + own, address -> {
            nextPort = nextPort % 20 == 0 ? Scratch.ports() : nextPort;
            return nextPort++;
        });
    }

    @Override
    public void close() {
        daemons.close();
        if (postgres != null) {
            postgres.close();
        }
    }
}
