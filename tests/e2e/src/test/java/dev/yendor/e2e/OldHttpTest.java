package dev.yendor.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.yendor.harness.Replica;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Downloads over HTTP/1.0, which has no chunks, through a gateway whose render service is a stand-in that sends what it is told. */
@Tag("external")
class OldHttpTest {
    private static final int PART = 1 << 20;

    private final Semaphore mayGoOn = new Semaphore(0);

    /** Sends one part, waits to be let on, and then sends a second or breaks off. */
    private void serve(HttpExchange exchange) throws IOException {
        exchange.sendResponseHeaders(200, 0);
        exchange.getResponseBody().write(new byte[PART]);
        exchange.getResponseBody().flush();
        mayGoOn.acquireUninterruptibly();
        if (exchange.getRequestURI().getPath().endsWith("broken")) {
            throw new IOException("broken off");
        }
        exchange.getResponseBody().write(new byte[PART]);
        exchange.close();
    }

    /** A download whose first part has arrived, which shows that the gateway does not wait for the rest. */
    private static Socket begin(Replica gateway, String name, String version) throws IOException {
        var socket = new Socket("127.0.0.1", URI.create(gateway.url()).getPort());
        socket.setSoTimeout(60_000);
        socket.getOutputStream()
                .write(("GET /v1/render/" + name + " HTTP/" + version
                                + "\r\nHost: localhost\r\nConnection: keep-alive\r\n\r\n")
                        .getBytes(UTF_8));
        assertThat(new String(socket.getInputStream().readNBytes(PART), UTF_8)).startsWith("HTTP/" + version + " 200");
        return socket;
    }

    @Test
    void aReplyIsStreamedAndOnlyAWholeOneEndsCleanly() throws IOException {
        HttpServer service = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        service.createContext("/v1", this::serve);
        ExecutorService threads = Executors.newCachedThreadPool();
        service.setExecutor(threads);
        service.start();
        try (var gateway = new Replica(
                Stack.shared(),
                "gateway",
                Map.of(
                        "YENDOR_SERVICES_RENDER",
                        "http://127.0.0.1:" + service.getAddress().getPort()))) {
            gateway.ready();
            try (Socket whole = begin(gateway, "whole", "1.0")) {
                mayGoOn.release();
                assertThat(whole.getInputStream().readAllBytes().length).isBetween(PART, PART + 1000);
            }
            try (Socket broken = begin(gateway, "broken", "1.0")) {
                mayGoOn.release();
                assertThatThrownBy(broken.getInputStream()::readAllBytes).isInstanceOf(SocketException.class);
            }
            for (int hangUp = 0; hangUp < 30; hangUp++) {
                begin(gateway, "whole", hangUp % 2 == 0 ? "1.0" : "1.1").close();
                mayGoOn.release();
            }
            try (Socket orphaned = begin(gateway, "whole", "1.0")) {
                gateway.kill();
                assertThatThrownBy(orphaned.getInputStream()::readAllBytes).isInstanceOf(SocketException.class);
            }
            assertThat(gateway.log()).content().doesNotContain("ERROR", "Exception");
        } finally {
            mayGoOn.release(100);
            service.stop(0);
            threads.shutdown();
        }
    }
}
