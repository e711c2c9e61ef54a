package dev.yendor.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.command.WholeFile;
import dev.yendor.contest.lineup.EntryNames;
import dev.yendor.contest.score.Comparison;
import dev.yendor.contest.score.Leaderboard;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.eval.record.RunFolder;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The contest that a run makes for itself, with an entry for each model. Each step finds what an earlier try has done. */
record OwnContest(Server organiser, String path) {
    private static final String CONTESTS = "/v1/contests";

    private record NewContest(
            String name, @Nullable String suite, @Nullable JsonNode games) {}

    private record NewEntry(String name) {}

    static OwnContest findOrMake(Server organiser, RunFolder folder) throws IOException {
        RunFolder.Run run = folder.run();
        String name = "eval " + run.id();
        List<Replies.Named> found = named(organiser, CONTESTS, name);
        if (found.isEmpty() && run.contest() != null) {
            throw new BadInputException(Fault.in(
                    "--server",
                    "bad-option",
                    "this run's contest, " + run.contest() + ", is not at this server, or not this key's"));
        }
        String id = found.isEmpty()
                ? organiser
                        .post(
                                CONTESTS,
                                new NewContest(
                                        name,
                                        run.settings().suite(),
                                        run.settings().games()),
                                Replies.Named.class)
                        .id()
                : found.get(0).id();
        folder.bindTo(id);
        return new OwnContest(organiser, CONTESTS + "/" + id);
    }

    /** No key is kept, so an entry that exists gets a new one. */
    Entrant enter(String model) throws IOException {
        String name = EntryNames.isReserved(model) ? "model " + model : model;
        List<Replies.Named> found = named(organiser, path + "/entries", name);
        Replies.IssuedKey issued = found.isEmpty()
                ? organiser.post(path + "/entries", new NewEntry(name), Replies.IssuedKey.class)
                : organiser.post(path + "/entries/" + found.get(0).id() + "/key", Replies.IssuedKey.class);
        return Entrant.of(model, organiser.withKey(issued.key()));
    }

    /** Each request waits for up to a minute. */
    Leaderboard close(Path bundle) throws IOException {
        boolean closed = false;
        while (!closed) {
            closed = organiser
                    .post(path + "/close", Replies.Contest.class)
                    .status()
                    .equals("closed");
        }
        try (InputStream lines = organiser.open(path + "/bundle")) {
            WholeFile.write(bundle, lines::transferTo);
        }
        return organiser.get(path + "/leaderboard", Leaderboard.class);
    }

    Comparison compare(Entrant first, Entrant second, String by) throws IOException {
        return organiser.get(
                path + "/comparison?a=" + first.entry().id() + "&b="
                        + second.entry().id() + "&by=" + by,
                Comparison.class);
    }

    private static List<Replies.Named> named(Server organiser, String collection, String name) throws IOException {
        return organiser
                .get(collection + "?name=" + URLEncoder.encode(name, UTF_8), Replies.Names.class)
                .items();
    }
}
