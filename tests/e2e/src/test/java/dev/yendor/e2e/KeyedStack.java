package dev.yendor.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.net.httpserver.HttpServer;
import dev.yendor.harness.Api;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One stack as an operator would expose it, for all tests that need keys: with JSON logs, traces, and limits that are soon
 * reached. It starts on the data folder of the latest release, whose things belong to {@code local}.
 */
public final class KeyedStack {

    static final String KEYS = Stream.of(
                    "ann:the-long-key-of-ann",
                    "ann:the-long-key-of-player:player",
                    "ann:the-long-key-of-reader:reader # a comment",
                    "bob:the-long-key-of-bob",
                    "stranger:the-long-key-of-stranger",
                    "intern:the-long-key-of-intern",
                    "root:the-long-key-of-root:admin",
                    "local:the-long-key-of-local",
                    "hog:the-long-key-of-hog",
                    "eve:the-long-key-of-eve")
            .collect(Collectors.joining("\n", "", "\n"));

    /** The batches of spans that the processes have sent. */
    static final Queue<String> EXPORTED = new ConcurrentLinkedQueue<>();

    private static final Path DATA = ReleasedData.FORMAT_2.copy();
    static final Path KEYS_FILE = DATA.resolve("keys");
    private static final Stack STACK = Scratch.call(KeyedStack::start);

    private KeyedStack() {}

    public static Stack get() {
        return STACK;
    }

    public static String keyOf(String name) {
        return "the-long-key-of-" + name;
    }

    /** A client with the key of that name. */
    public static Api as(String name) {
        return STACK.api().withKey(keyOf(name));
    }

    static void replaceKeys(String text) throws IOException {
        Files.move(
                Files.writeString(KEYS_FILE.resolveSibling("next"), text), KEYS_FILE, StandardCopyOption.ATOMIC_MOVE);
    }

    private static Stack start() throws IOException {
        HttpServer collector = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        collector.createContext("/v1/traces", exchange -> {
            EXPORTED.add(new String(exchange.getRequestBody().readAllBytes(), ISO_8859_1));
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        collector.start();

        Map<String, String> settings = Map.of(
                "YENDOR_LOG_JSON",
                "true",
                "YENDOR_TRACING_ENDPOINT",
                "http://127.0.0.1:" + collector.getAddress().getPort(),
                "YENDOR_TIMEOUTS_SHUTDOWN",
                "1s",
                "YENDOR_TIMEOUTS_CLIENT",
                "4s",
                "YENDOR_LIMITS_EVENT_STREAMS",
                "16",
                "YENDOR_LIMITS_MACHINE_BYTES",
                "1M",
                "YENDOR_LIMITS_PER_OWNER",
                "intern:stored-frame-bytes=100K, intern:scenes=1,intern:games=1",
                "YENDOR_CPU_THREADS",
                "1",
                "YENDOR_CPU_QUEUE",
                "4");
        return new Stack(
                        DATA,
                        settings,
                        "--api-keys",
                        Files.writeString(KEYS_FILE, KEYS).toString())
                .up();
    }
}
