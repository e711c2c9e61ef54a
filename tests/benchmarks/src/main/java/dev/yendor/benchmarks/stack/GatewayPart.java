package dev.yendor.benchmarks.stack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Stack;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** What the gateway costs a small read, and how many event streams a small heap holds. */
public final class GatewayPart implements Part {
    private static final int CLIENTS = 16;
    private static final int ROUNDS = 9;
    private static final int WARM_UP_ROUNDS = 15;
    private static final Duration ROUND = Duration.ofSeconds(3);
    private static final int STREAMS = 1000;

    private record Round(double through, double direct) {}

    @Override
    public String name() {
        return "gateway";
    }

    @Override
    public List<Figure> measure() throws Exception {
        try (Stack stack = new Stack(Map.of(), "--workers", "0", "--heap", "128m").up()) {
            String id = stack.api()
                    .post("/v1/rogue/games", "{'mode': 'walker', 'map': 'p '}")
                    .path("id")
                    .asText();
            String read = "GET /v1/rogue/games/" + id + " HTTP/1.1\r\nHost: localhost\r\nYendor-Secret: "
                    + stack.secret() + "\r\n\r\n";
            int gateway = stack.process("gateway").path("port").asInt();
            int service = stack.process("rogue-service").path("port").asInt();
            Rounds<Round> rounds = Rounds.of(
                    WARM_UP_ROUNDS, ROUNDS, () -> new Round(readsASecond(gateway, read), readsASecond(service, read)));
            return List.of(
                    Figure.of("Small reads through the gateway, a second", rounds.median(Round::through), ""),
                    Figure.atLeast(
                            "The same against calling the service directly",
                            rounds.median(round -> round.through() / round.direct()),
                            0.5),
                    Figure.of(
                            "Open streams that each got an event, in a 128 MiB heap",
                            streamsServed(stack, gateway, id),
                            ""));
        }
    }

    /** Plain sockets, so that the client takes as little as it can of the processors that it shares with the stack. */
    private static double readsASecond(int port, String request) throws Exception {
        long end = System.nanoTime() + ROUND.toNanos();
        Callable<Integer> client = () -> {
            try (var socket = send(port, request)) {
                BufferedReader in = reader(socket);
                int replies = 0;
                for (; System.nanoTime() < end; replies++) {
                    skipTo(in, "HTTP/1.1 200");
                    int length = Integer.parseInt(skipTo(in, "content-length: ").split(" ", -1)[1]);
                    skipTo(in, "");
                    in.skip(length);
                    socket.getOutputStream().write(request.getBytes(UTF_8));
                }
                return replies;
            }
        };
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        try {
            double replies = 0;
            for (Future<Integer> count : clients.invokeAll(Collections.nCopies(CLIENTS, client))) {
                replies += count.get();
            }
            return replies / ROUND.toSeconds();
        } finally {
            clients.shutdown();
        }
    }

    private static int streamsServed(Stack stack, int port, String game) throws IOException {
        List<Socket> streams = new ArrayList<>();
        try {
            while (streams.size() < STREAMS) {
                streams.add(send(
                        port,
                        "GET /v1/events?type=yendor.game.commanded&subject=" + game
                                + " HTTP/1.1\r\nHost: localhost\r\n\r\n"));
            }
            stack.api().post("/v1/rogue/games/" + game + "/commands", "{'commands': ['r']}");
            for (Socket stream : streams) {
                skipTo(reader(stream), "data: ");
            }
            return streams.size();
        } finally {
            for (Socket stream : streams) {
                stream.close();
            }
        }
    }

    private static Socket send(int port, String request) throws IOException {
        var socket = new Socket("127.0.0.1", port);
        socket.setSoTimeout(60_000);
        socket.setTcpNoDelay(true);
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }

    private static BufferedReader reader(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
    }

    /** Reads up to the line that starts so, or up to the empty line. */
    private static String skipTo(BufferedReader in, String start) throws IOException {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (start.isEmpty() ? line.isEmpty() : line.regionMatches(true, 0, start, 0, start.length())) {
                return line;
            }
        }
        throw new EOFException("No line began with '" + start + "'");
    }
}
