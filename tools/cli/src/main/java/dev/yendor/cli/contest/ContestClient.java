package dev.yendor.cli.contest;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.cli.client.Gateway;
import dev.yendor.command.WholeFile;
import dev.yendor.contest.score.Leaderboard;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An organiser's calls about one contest. */
public record ContestClient(Gateway gateway, String id) {
    public static final String CONTESTS = "/v1/contests";

    /** @param games given in place of a suite */
    public record NewContest(
            String name,
            @Nullable String suite,
            @Nullable List<SetJson> games,
            @Nullable String deadline) {}

    /** {@code digest} is known once it has closed. */
    public record Contest(
            String id,
            String name,
            String status,
            int size,
            String commitment,
            @Nullable String digest,
            @Nullable String waitingFor) {}

    /** {@code games} is the path under which the key deals them. */
    public record IssuedKey(String id, String name, String key, String games) {}

    record Named(String id, String name) {}

    private record NewEntry(String name) {}

    private record Names(List<Named> items) {}

    /** Finds a contest by its name, or else takes the text for an id. */
    static ContestClient find(Gateway gateway, String nameOrId) throws IOException {
        return new ContestClient(gateway, resolve(gateway, CONTESTS, "contest", nameOrId));
    }

    public IssuedKey enter(String name) throws IOException {
        return gateway.post(path("/entries"), new NewEntry(name), IssuedKey.class);
    }

    /** Waits until the result is fixed. */
    public Contest close() throws IOException {
        while (true) {
            Contest contest = gateway.post(path("/close"), Contest.class);
            if (contest.status.equals("closed")) {
                return contest;
            }
            System.err.println("Still closing. " + requireNonNullElse(contest.waitingFor, ""));
        }
    }

    public Leaderboard leaderboard() throws IOException {
        return gateway.get(path("/leaderboard"), Leaderboard.class);
    }

    public void export(Path file) throws IOException {
        try (InputStream bundle = gateway.open(path("/bundle"))) {
            WholeFile.write(file, bundle::transferTo);
        }
    }

    String entryId(String nameOrId) throws IOException {
        return Gateway.escape(resolve(gateway, path("/entries"), "entry", nameOrId));
    }

    String path(String rest) {
        return CONTESTS + "/" + Gateway.escape(id) + rest;
    }

    private static String resolve(Gateway gateway, String collection, String kind, String nameOrId) throws IOException {
        List<String> ids =
                gateway.get(collection + "?name=" + Gateway.escape(nameOrId.strip()), Names.class).items.stream()
                        .map(Named::id)
                        .toList();
        if (ids.size() > 1) {
            throw new BadInputException(Fault.of(
                    "ambiguous-name",
                    "more than one " + kind + " is named '" + nameOrId + "'; give its id: " + String.join(", ", ids)));
        }
        return ids.isEmpty() ? nameOrId : ids.get(0);
    }
}
