package dev.yendor.cli.demo;

import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.contest.BoardText;
import dev.yendor.cli.contest.ContestClient;
import dev.yendor.cli.verify.BundleFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs a small contest between two bots, each with its own key, and verifies the bundle. */
final class ContestDemo implements DemoStep {
    private record Square(int x, int y) {}

    private record Board(Square player, Square amulet) {}

    private record Game(Board state) {}

    private record Dealt(String url) {}

    private record Commands(List<String> commands) {}

    @Override
    public void run(Gateway gateway, Path folder) throws IOException {
        ContestClient.Contest made = gateway.post(
                ContestClient.CONTESTS,
                new ContestClient.NewContest("demo", "smoke-1", null, null),
                ContestClient.Contest.class);
        var contest = new ContestClient(gateway, made.id());
        play(gateway, contest.enter("straight"), made.size(), board -> way(board.player, board.amulet));
        play(gateway, contest.enter("by-the-corner"), made.size(), board -> {
            var corner = new Square(0, 0);
            return Stream.concat(way(board.player, corner).stream(), way(corner, board.amulet).stream())
                    .toList();
        });
        contest.close();
        Path bundle = folder.resolve("contest.jsonl");
        contest.export(bundle);
        try (InputStream in = Files.newInputStream(bundle)) {
            BundleFile.Verified verified = BundleFile.verify(in);
            System.out.println(
                    "A contest between two bots (its " + verified.games() + " games are verified in " + bundle + ")");
            System.out.print(BoardText.of(verified.claim().leaderboard()).indent(2));
        }
    }

    private static void play(
            Gateway gateway, ContestClient.IssuedKey entry, int size, Function<Board, List<String>> bot)
            throws IOException {
        Gateway entrant = gateway.withKey(entry.key());
        for (int index = 0; index < size; index++) {
            String url = entrant.put(entry.games() + "/" + index, Dealt.class).url;
            entrant.post(
                    url + "/commands",
                    new Commands(bot.apply(entrant.get(url, Game.class).state)),
                    Gateway.Created.class);
        }
    }

    private static List<String> way(Square from, Square to) {
        List<String> moves =
                new ArrayList<>(Collections.nCopies(Math.abs(to.x - from.x), to.x < from.x ? "left" : "right"));
        moves.addAll(Collections.nCopies(Math.abs(to.y - from.y), to.y < from.y ? "up" : "down"));
        return moves;
    }
}
