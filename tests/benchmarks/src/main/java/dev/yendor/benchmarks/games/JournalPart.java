package dev.yendor.benchmarks.games;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Api;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import dev.yendor.store.Database;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stored commands on SQLite, sent over HTTP to the rogue service of a running stack. */
public final class JournalPart implements Part {
    private static final String GAMES = "/v1/rogue/games";
    private static final int CLIENTS = 32;
    private static final int SAMPLES = 400;

    @Override
    public String name() {
        return "journal";
    }

    @Override
    public List<Figure> measure() throws Exception {
        try (Stack stack = new Stack(Map.of()).up()) {
            Api service = stack.direct("rogue-service");
            crowd(stack.api(), 200);
            JsonNode before = service.get("/internal/totals");
            long start = System.nanoTime();
            crowd(stack.api(), 300);
            double seconds = (System.nanoTime() - start) / 1e9;
            JsonNode after = service.get("/internal/totals");
            ToDoubleFunction<String> rise =
                    meter -> after.path(meter).asDouble() - before.path(meter).asDouble();
            double commands = rise.applyAsDouble("yendor.games.commands");
            return List.of(
                    Figure.atMost("A stored command at turn 100,000 against turn 10", lateAgainstEarly(service), 1.5),
                    Figure.atLeast(
                            "Commands from 32 clients that share each commit",
                            commands / rise.applyAsDouble("yendor.database.commits"),
                            4),
                    Figure.of("Their commands a second, through the gateway", commands / seconds, ""),
                    Figure.atMost("A lone write's wait against a plain SQLite transaction's", loneAgainstPlain(), 1.1));
        }
    }

    /** Each client plays a game of its own, a command to a request. */
    private static void crowd(Api api, int requestsEach) throws Exception {
        Callable<String> client = () -> {
            String game = walker(api, 0);
            IntStream.range(0, requestsEach).forEach(request -> step(api, game, 1));
            return game;
        };
        ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
        try {
            for (Future<String> done : threads.invokeAll(Collections.nCopies(CLIENTS, client))) {
                done.get();
            }
        } finally {
            threads.shutdown();
        }
    }

    private static double lateAgainstEarly(Api api) {
        String late = walker(api, 100_000);
        Iterator<String> early =
                Stream.generate(() -> walker(api, 10)).limit(SAMPLES).toList().iterator();
        return medianRatio(() -> step(api, late, 1), () -> step(api, early.next(), 1));
    }

    /** The same update through group commit, and in a transaction of its own on a connection with the same settings. */
    private static double loneAgainstPlain() {
        Path folder = Scratch.folder();
        try (Database grouped = Database.sqlite(folder.resolve("grouped.db"));
                Database plain = Database.sqlite(folder.resolve("plain.db"))) {
            for (Database database : List.of(grouped, plain)) {
                database.change(transaction -> transaction.sql().execute("CREATE TABLE tally AS SELECT 0 AS n"));
            }
            String update = "UPDATE tally SET n = n + 1";
            return plain.read(connection -> {
                Runnable inGroup =
                        () -> grouped.change(transaction -> transaction.sql().execute(update));
                Runnable alone = () -> connection.useTransaction(sql -> sql.execute(update));
                IntStream.range(0, 10).forEach(warmUp -> medianRatio(inGroup, alone));
                return medianRatio(inGroup, alone);
            });
        } finally {
            Scratch.delete(folder);
        }
    }

    /** The two take turns, so that whatever disturbs one disturbs the other. */
    private static double medianRatio(Runnable first, Runnable second) {
        long[][] nanos = new long[2][SAMPLES];
        for (int i = 0; i < 2 * SAMPLES; i++) {
            long start = System.nanoTime();
            (i % 2 == 0 ? first : second).run();
            nanos[i % 2][i / 2] = System.nanoTime() - start;
        }
        Stream.of(nanos).forEach(Arrays::sort);
        return (double) nanos[0][SAMPLES / 2] / nanos[1][SAMPLES / 2];
    }

    private static String walker(Api api, int turns) {
        String game = GAMES + "/"
                + api.post(GAMES, Map.of("mode", "walker", "map", "p"))
                        .path("id")
                        .asText();
        for (int left = turns; left > 0; left -= 10_000) {
            step(api, game, Math.min(left, 10_000));
        }
        return game;
    }

    private static void step(Api api, String game, int count) {
        api.post(game + "/commands", Map.of("commands", Collections.nCopies(count, "right")));
    }
}
