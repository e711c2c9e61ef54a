package dev.yendor.e2e.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.yendor.harness.Scratch;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** A webhook's receiver on loopback, which keeps what it is sent. */
public final class Receiver implements AutoCloseable {
    private final HttpServer server = Scratch.call(() -> HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 200));
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final BlockingQueue<Call> calls = new LinkedBlockingQueue<>();

    /** A request that has come. */
    public record Call(String path, Map<String, List<String>> headers, String body) {
        public String id() {
            return headers.get("webhook-id").get(0);
        }
    }

    /** Answers the nth call, or returns without doing so, which leaves the caller waiting. */
    public interface Answer {
        void to(HttpExchange exchange, int nth) throws IOException;
    }

    public Receiver(Answer answer) {
        var count = new AtomicInteger();
        server.createContext("/", exchange -> {
            Map<String, List<String>> headers = new HashMap<>();
            exchange.getRequestHeaders().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
            int nth = count.getAndIncrement();
            calls.add(new Call(
                    exchange.getRequestURI().getPath(),
                    headers,
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            answer.to(exchange, nth);
        });
        server.setExecutor(threads);
        server.start();
    }

    public static void reply(HttpExchange exchange, int status) throws IOException {
        exchange.sendResponseHeaders(status, -1);
        exchange.close();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/done";
    }

    public Call next() {
        return requireNonNull(Scratch.call(() -> calls.poll(3, TimeUnit.MINUTES)), "no call came");
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
