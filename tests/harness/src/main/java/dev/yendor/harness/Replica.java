package dev.yendor.harness;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One more process of a service, which joins a stack as it would a cluster: by its settings alone. It has the scalar drawing
 * loops, and only a worker optimises them, so that it is soon at work on a busy machine.
 */
public final class Replica implements AutoCloseable {
    private final int port = Scratch.ports();
    private final Path log;
    private final Process process;
    private final Api api;

    /** @param module the service's folder, such as {@code render-service/server} */
    public Replica(Stack stack, String module, Map<String, String> settings) {
        log = stack.data().resolve("logs/replica-" + port + ".log");
        var command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin/java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:C1MaxInlineSize=6")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.command().addAll(compilers(settings));
        command.command().addAll(jarArguments(Scratch.project(), module));
        command.environment()
                .putAll(Map.of(
                        "YENDOR_PORT",
                        String.valueOf(port),
                        "YENDOR_KAFKA_SERVERS",
                        stack.kafka(),
                        "YENDOR_SECURITY_SECRET",
                        stack.secret(),
                        "YENDOR_DATA",
                        stack.data().toString()));
        command.environment().putAll(settings);
        process = Scratch.call(command::start);
        api = new Api("http://127.0.0.1:" + port).with("Yendor-Secret", stack.secret());
    }

    private static List<String> compilers(Map<String, String> settings) {
        Path directives = Scratch.project().resolve("config/render-compiler.directives");
        return "worker".equals(settings.get("YENDOR_RENDER_ROLE"))
                ? List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:CompilerDirectivesFile=" + directives)
                : List.of("-XX:TieredStopAtLevel=1");
    }

    /** What runs a module's jar, with a class-data archive if an earlier stack has left one. */
    public static List<String> jarArguments(Path checkout, String module) {
        Path built = checkout.resolve(module + "/target/quarkus-app");
        return Stream.concat(
                        classData(built).stream(),
                        Stream.of("-jar", built.resolve("quarkus-run.jar").toString()))
                .toList();
    }

    /** What makes Java use an archive in a folder of built jars. */
    public static List<String> classData(Path built) {
        return Stream.of(requireNonNull(built.toFile().list(), built + " is not built"))
                .filter(name -> name.endsWith(".jsa"))
                .limit(1)
                .flatMap(name -> Stream.of("-XX:SharedArchiveFile=" + built.resolve(name), "-Xlog:cds*=off"))
                .toList();
    }

    public Path log() {
        return log;
    }

    public String url() {
        return api.url();
    }

    /** A client of this process, once it is ready. */
    public Api ready() {
        Scratch.until(
                "a replica to be ready; see " + log,
                120,
                () -> api.send("GET", "/q/health/ready", null).status() == 200);
        return api;
    }

    /** Sends SIGTERM, and waits for the end. */
    public void terminate() {
        process.destroy();
        Scratch.until("a replica to end", 60, () -> !process.isAlive());
    }

    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
