package dev.yendor.harness;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The whole product, started as a user starts it, in a folder and on ports of its own. */
public final class Stack implements AutoCloseable {
    private static final String NO_CLASS_DATA = "YENDOR_NO_CLASS_DATA";

    private static @Nullable Stack shared;
    private static Consumer<Stack> onShared = stack -> {};

    private final Path data;
    private final int port = Scratch.ports();
    private final Thread cleanUp = new Thread(this::remove);
    private final Map<String, String> environment;
    private final List<String> options;
    private Api api = new Api("http://127.0.0.1:" + port);

    /**
     * A stack that is not up yet.
     *
     * @param environment settings for every process
     * @param options for {@code yendor up}
     */
    public Stack(Map<String, String> environment, String... options) {
        this(Scratch.folder(), environment, options);
    }

    /** As the other constructor, in a given folder, which is deleted at the end. */
    public Stack(Path data, Map<String, String> environment, String... options) {
        this.data = data;
        this.environment = environment;
        this.options = List.of(options);
        Runtime.getRuntime().addShutdownHook(cleanUp);
    }

    /** Says what to do with the shared stack once it is up, without starting it. */
    public static synchronized void whenShared(Consumer<Stack> action) {
        onShared = action;
    }

    /** One stack with no keys for all of a JVM's tests. Leave it running. */
    public static synchronized Stack shared() {
        if (shared == null) {
            // Requests that a test has left open would hold up its end.
            shared = new Stack(Map.of("YENDOR_TIMEOUTS_SHUTDOWN", "1s")).up();
            onShared.accept(shared);
        }
        return shared;
    }

    public Stack up() {
        return upFrom(Scratch.project());
    }

    /** Starts it from the jars of another checkout. */
    public Stack upFrom(Path checkout) {
        var up = Stream.of("up", "--detach", "--port", String.valueOf(port), "--data", data.toString());
        Map<String, String> settings = new HashMap<>(environment);
        settings.putIfAbsent(NO_CLASS_DATA, System.getenv().getOrDefault(NO_CLASS_DATA, ""));
        ProcessBuilder command =
                Cli.command(data, settings, Stream.concat(up, options.stream()).toArray(String[]::new));
        command.command().set(0, checkout.resolve("yendor").toString());
        Cli.run(command).succeeded();
        return this;
    }

    public void down() {
        Cli.run(data, Map.of(), "down", "--data", data.toString()).succeeded();
    }

    public Api api() {
        return api;
    }

    /** Shows all later traffic of {@link #api} to a witness. */
    public void witness(BiConsumer<byte[], Reply> witness) {
        api = api.witnessedBy(witness);
    }

    public Path data() {
        return data;
    }

    /** The address of the stack's Kafka. */
    public String kafka() {
        return "127.0.0.1:" + recorded("kafka").path("port").asInt();
    }

    /** A client of one process that goes round the gateway, with the shared secret. */
    public Api direct(String name) {
        return new Api("http://127.0.0.1:" + recorded(name).path("port").asInt()).with("Yendor-Secret", secret());
    }

    public String secret() {
        return Scratch.call(() -> Files.readString(data.resolve("secret")).strip());
    }

    /** Runs a command, in the given folder, that calls this stack. */
    public Cli cli(Path folder, String... arguments) {
        return Cli.run(folder, Map.of("YENDOR_URL", api.url()), arguments);
    }

    /** The processes' entries in {@code yendor status}. */
    public JsonNode processes() {
        String status = Cli.run(data, Map.of(), "status", "--json", "--data", data.toString())
                .out();
        return Scratch.call(() -> Api.JSON.readTree(status)).path("processes");
    }

    public JsonNode process(String name) {
        return named(name, processes());
    }

    /** The supervisor's own record of a process. Asking {@code yendor status} can take longer than a job that is to be caught. */
    private JsonNode recorded(String name) {
        return named(
                name,
                Scratch.call(() ->
                                Api.JSON.readTree(data.resolve("processes.json").toFile()))
                        .path("processes"));
    }

    private static JsonNode named(String name, JsonNode all) {
        for (JsonNode process : all) {
            if (process.path("name").asText().equals(name)) {
                return process;
            }
        }
        throw new AssertionError("There is no process " + name + " in " + all);
    }

    public ProcessHandle handle(String name) {
        return ProcessHandle.of(recorded(name).path("pid").asLong()).orElseThrow();
    }

    /** Runs an action while one process is frozen: it keeps its sockets, and answers nothing. */
    public void whileFrozen(String name, Runnable action) {
        ProcessHandle process = handle(name);
        Scratch.signal("STOP", process);
        try {
            action.run();
        } finally {
            Scratch.signal("CONT", process);
        }
    }

    private void remove() {
        down();
        Scratch.delete(data);
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(cleanUp);
        remove();
    }
}
