package dev.yendor.benchmarks.games;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.benchmarks.soak.Footprint;
import dev.yendor.harness.Api;
import dev.yendor.harness.Cli;
import dev.yendor.harness.Contest;
import dev.yendor.harness.Contest.Entrant;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import dev.yendor.store.Database;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A contest of 200 entries and 1,000 games, with every heap capped at 128 MiB. One entry plays over HTTP. The results of the
 * others are copies of its own, written straight into the service's database.
 */
public final class ContestPart implements Part {
    private static final int ENTRIES = 200;
    private static final int GAMES = 1000;
    private static final long PROGRESS_OF_A_WIN = 1_000_000_000_000L;

    private static final int SAMPLES = 41;

    @Override
    public String name() {
        return "contest";
    }

    @Override
    public List<Figure> measure() throws IOException {
        try (Stack stack = new Stack(Map.of(), "--heap", "128m").up()) {
            Api api = stack.api();
            ProcessHandle service = stack.handle("contest-service");
            Contest large = Contest.ofAmulets(api, GAMES);
            List<Figure> figures = new ArrayList<>();

            playAll(stack, large);
            double board = medianMillis(List.of(
                    () -> api.send("GET", large.path() + "/leaderboard", null).expect(200)))[0];
            figures.add(
                    new Figure("The leaderboard of 200 entries of 1,000 games", board, "ms", "under 100", board < 100));

            Contest small = Contest.ofAmulets(api, 10);
            double[] entering = medianMillis(List.of(() -> large.enter(newName()), () -> small.enter(newName())));
            figures.add(Figure.atMost(
                    "Making an entry there, against one in a contest of 10", entering[0] / entering[1], 1.5));
            double[] making = medianMillis(List.of(() -> makeAndDelete(api, GAMES), () -> makeAndDelete(api, 10)));
            figures.add(
                    Figure.atMost("Making a contest of 1,000 games, against one of 10", making[0] / making[1], 1.5));

            large.close();
            figures.addAll(exportAndVerify(stack, large, service));
            return figures;
        }
    }

    private static List<Figure> exportAndVerify(Stack stack, Contest contest, ProcessHandle service)
            throws IOException {
        Path file = stack.data().resolve("bundle.jsonl");
        double before = liveHeapMib(service);
        double midway;
        try (InputStream in = stack.api().open(contest.path() + "/bundle").body();
                OutputStream out = Files.newOutputStream(file)) {
            out.write(in.readNBytes(20 << 20));
            midway = liveHeapMib(service);
            in.transferTo(out);
        }
        long start = System.nanoTime();
        Cli.run(stack.data(), Map.of(), "verify", file.toString()).succeeded();
        double rate = ENTRIES * GAMES / secondsSince(start);
        return List.of(
                Figure.of("Its bundle", Files.size(file) / (double) (1 << 20), "MiB"),
                new Figure(
                        "The service's live heap 20 MiB into it, less that before",
                        midway - before,
                        "MiB",
                        "under 5",
                        midway - before < 5),
                Figure.of("Games a second that verify checks, its start included", rate, ""));
    }

    private static void playAll(Stack stack, Contest contest) {
        Entrant player = contest.enter("player");
        IntStream.range(0, GAMES).parallel().forEach(player::win);
        Scratch.until("the leaderboard", 600, () -> contest.wins() == GAMES);
        JsonNode played =
                player.api().get("/v1/rogue/games/transcripts?limit=" + GAMES).path("items");
        List<String> copies = IntStream.range(1, ENTRIES)
                .mapToObj(number -> contest.enter("copy " + number).id())
                .toList();
        try (Database database = Database.sqlite(stack.data().resolve("contest.db"))) {
            database.change(transaction -> played.forEach(game -> transaction
                    .sql()
                    .execute(
                            "UPDATE entry_game SET progress = ?, commands = ? WHERE game_id = ?",
                            PROGRESS_OF_A_WIN,
                            game.path("commands")
                                    .valueStream()
                                    .map(JsonNode::asText)
                                    .collect(Collectors.joining(" ")),
                            game.path("id").asText())));
            copies.forEach(copy -> database.change(transaction -> {
                transaction
                        .sql()
                        .execute(
                                "INSERT INTO entry_game SELECT contest_id, game_index, ?, game_id, status, points, commands, progress, notes FROM entry_game WHERE entry_id = ?",
                                copy,
                                player.id());
                transaction
                        .sql()
                        .execute(
                                "INSERT INTO tally SELECT contest_id, ?, kind, played, won, points, squares, progress, progress_squares FROM tally WHERE player = ?",
                                copy,
                                player.id());
                transaction.sql().execute("UPDATE entry SET settled = 1 WHERE id = ?", copy);
            }));
        }
    }

    private static String newName() {
        return UUID.randomUUID().toString();
    }

    /** Deleting it at once keeps its baselines from loading the next sample. */
    private static void makeAndDelete(Api api, int games) {
        api.send("DELETE", Contest.ofAmulets(api, games).path(), null).expect(204);
    }

    /** The actions take turns, so that other load on the machine falls on all alike. */
    private static double[] medianMillis(List<Runnable> actions) {
        double[][] millis = new double[actions.size()][SAMPLES];
        for (int sample = 0; sample < SAMPLES; sample++) {
            for (int action = 0; action < actions.size(); action++) {
                long start = System.nanoTime();
                actions.get(action).run();
                millis[action][sample] = secondsSince(start) * 1000;
            }
        }
        return Stream.of(millis)
                .mapToDouble(times -> Arrays.stream(times).sorted().toArray()[SAMPLES / 2])
                .toArray();
    }

    private static double liveHeapMib(ProcessHandle process) {
        return Footprint.liveBytes(process) / (double) (1 << 20);
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
