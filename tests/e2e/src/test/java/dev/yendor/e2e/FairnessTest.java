package dev.yendor.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.e2e.play.PlayClient;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import java.io.Closeable;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.WebSocketHandshakeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One owner takes all that it can, and another is served as usual. */
@OnKeyedStack
class FairnessTest {
    private static final String GAMES = "/v1/rogue/games";

    private final Api hog = KeyedStack.as("hog");
    private final Api eve = KeyedStack.as("eve");
    private final List<Closeable> held = new ArrayList<>();

    @AfterEach
    void letGo() throws IOException {
        for (Closeable each : held) {
            each.close();
        }
    }

    private Socket begin(String path, String headers, byte[] start) throws IOException {
        var socket = new Socket("127.0.0.1", URI.create(hog.url()).getPort());
        held.add(socket);
        socket.setSoTimeout(60_000);
        socket.getOutputStream()
                .write(("POST " + path + " HTTP/1.1\nHost: localhost\nAuthorization: Bearer the-long-key-of-hog\n"
                                + headers + "\n\n")
                        .replace("\n", "\r\n")
                        .getBytes(UTF_8));
        socket.getOutputStream().write(start);
        return socket;
    }

    private static String reply(Socket socket) throws IOException {
        return new Scanner(socket.getInputStream(), UTF_8).useDelimiter("}").next();
    }

    private static double metric(String process, String name) {
        return new Farm(KeyedStack.get().direct(process)).metric(name);
    }

    @Test
    void halfSentBodiesHoldNoThreadAndAreDropped() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        while (stalled.size() < 250) {
            stalled.add(begin(GAMES, "Content-Type: application/json\nContent-Length: 18", new byte[] {'{'}));
        }
        eve.post(GAMES, "{'mode': 'amulet'}");
        for (Socket socket : stalled) {
            assertThat(reply(socket)).contains("408", "yendor.timeouts.client");
        }
        assertThat(metric("rogue-service", "jvm_threads_peak_threads")).isLessThan(150);
    }

    @Test
    void slowUploadsTakeOnlyTheirOwnersShareOfTheMemory() throws IOException {
        for (int upload = 0; upload < 12; upload++) {
            begin(Farm.SCENES, "Content-Type: application/zip\nContent-Length: " + (64 << 20), new byte[20_000]);
        }
        // Checking needs eight times the body.
        byte[] large = (Farm.HALL + "\n".repeat(1 << 20)).getBytes(UTF_8);
        assertThat(eve.with("Content-Type", "text/plain")
                        .post("/v1/render/checks", large)
                        .path("valid")
                        .asBoolean())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hog", "local"})
    void anOwnerOfAnyNameOpensOnlyItsShareOfTheStreamsAndGetsThemBack(String owner) throws IOException {
        Api greedy = KeyedStack.as(owner);
        Scratch.until(
                "other tests' streams to close",
                30,
                () -> eve.get("/v1/stats").at("/requests/openStreams").asInt() == 0);
        for (int stream = 0; stream < 12; stream++) {
            held.add(new Events(greedy, "")::close);
        }
        assertThat(greedy.send("GET", "/v1/events", null)
                        .problem(503)
                        .path("code")
                        .asText())
                .isEqualTo("too-many-streams");
        new Events(eve, "").close();

        letGo();
        Scratch.until(
                "the streams to be given back",
                30,
                () -> eve.get("/v1/stats").at("/requests/openStreams").asInt() == 0);
        new Events(greedy, "").close();
    }

    @Test
    void whileOneOwnerOverloadsTheRendererAnothersGameAndAnimationFinish() throws Exception {
        var farm = new Farm(eve);
        String scene = farm.scene(Farm.HALL);
        String job = farm.random(scene, 12, 64, 48);
        farm.succeeded(job);
        String frame = Farm.SCENES + "/" + new Farm(hog).scene(Farm.HALL) + "/frame?width=1280&height=720";
        var refused = new AtomicInteger();
        var done = new AtomicBoolean();
        ExecutorService flood = Executors.newFixedThreadPool(8);
        IntStream.range(0, 8)
                .forEach(client -> flood.execute(() -> {
                    while (!done.get()) {
                        refused.addAndGet(hog.send("GET", frame, null).status() == 503 ? 1 : 0);
                    }
                }));
        try {
            Scratch.until("the flood to be refused", 60, () -> refused.get() > 0);
            try (var game = new PlayClient(eve, "mode=step&width=64&scene=" + scene)) {
                game.next("hello");
                game.frame();
                for (int input = 1; input <= 12; input++) {
                    game.send("{}");
                    assertThat(game.frame().path("inputs").asInt()).isEqualTo(input);
                }
            }
            assertThat(eve.send("GET", job + "/animation", null).expect(200).body())
                    .endsWith(';');
        } finally {
            done.set(true);
            flood.shutdown();
            flood.awaitTermination(1, TimeUnit.MINUTES);
        }
    }

    @Test
    @Tag("external")
    void aPlayerWhoSendsButNeverReadsIsToldSoAndDropped() {
        String scene = new Farm(hog).scene(Farm.HALL);
        try (var game = new PlayClient(hog, "mode=step&format=bmp&width=1920&scene=" + scene)) {
            game.next("hello");
            IntStream.range(0, 300).forEach(input -> game.send("{}"));
            Scratch.until("the player to be dropped", 60, () -> metric("render-service", "yendor_render_players") == 0);
            assertThat(game.errorsUntilClosed()).endsWith("not-reading");
        }
    }

    @Test
    void aPlayersKeyCannotOpenTheSocket() {
        assertThatThrownBy(() -> new PlayClient(KeyedStack.as("player"), "scene=0"))
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refusal ->
                                assertThat(refusal.getResponse().statusCode()).isEqualTo(403));
    }

    @Test
    void aKeyIsBoundToItsQuery() {
        Api keyed = eve.with("Idempotency-Key", "once").with("Content-Type", "text/plain");
        byte[] scene = Farm.HALL.replace("F 60", "F 61").getBytes(UTF_8);
        JsonNode first = keyed.post(Farm.SCENES + "?bonus=false&standIns=true", scene);
        assertThat(keyed.post(Farm.SCENES + "?standIns=true&bonus=false", scene))
                .isEqualTo(first);
        assertThat(keyed.send("POST", Farm.SCENES + "?bonus=true", scene)
                        .problem(422)
                        .path("code")
                        .asText())
                .isEqualTo("idempotency-key-reused");
    }
}
