package dev.yendor.cli.contest;

import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.client.Listing;
import dev.yendor.cli.client.ServerOptions;
import dev.yendor.command.FailedException;
import dev.yendor.command.WholeFile;
import dev.yendor.contest.score.Comparison;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code yendor contest}. What a script needs goes to standard output, and advice to standard error. */
@Command(
        name = "contest",
        description = "Run a contest: hand out keys, read the leaderboard, and publish the result.",
        footer = "%nA CONTEST or an ENTRY is its name or its id. 'yendor verify' checks a bundle.",
        synopsisSubcommandLabel = "COMMAND")
public final class ContestCommand {
    private static final String ROW = "%-36s  %-7s  %6s  %s";

    private record Suite(String name, int size, String description) {}

    private record Suites(List<Suite> items) {}

    /** The server, and the contest that a command is about. */
    static final class Target {
        @Mixin
        ServerOptions server = new ServerOptions();

        @Parameters(index = "0", paramLabel = "CONTEST")
        String contest = "";

        ContestClient connect() throws IOException {
            return ContestClient.find(server.connect(), contest);
        }
    }

    @Command(description = "List the built-in suites.")
    void suites(@Mixin ServerOptions server) throws IOException {
        for (Suite suite : server.connect().get(ContestClient.CONTESTS + "/suites", Suites.class).items) {
            System.out.printf("%-9s %4d games  %s%n", suite.name, suite.size, suite.description);
        }
    }

    @Command(description = "Make a contest, and print its id.")
    void create(
            @Mixin ServerOptions server,
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--suite", paramLabel = "SUITE", description = "One that 'contest suites' lists.") @Nullable
                    String suite,
            @Option(
                            names = "--games",
                            paramLabel = "SET",
                            converter = SetJson.Converter.class,
                            description = "In place of a suite: " + SetJson.FORM + ". May be repeated.")
                    @Nullable
                    List<SetJson> games,
            @Option(
                            names = "--deadline",
                            paramLabel = "TIME",
                            description = "When it closes by itself, such as 2030-05-01T18:00Z.")
                    @Nullable
                    String deadline)
            throws IOException {
        ContestClient.Contest made = server.connect()
                .post(
                        ContestClient.CONTESTS,
                        new ContestClient.NewContest(name, suite, games, deadline),
                        ContestClient.Contest.class);
        System.out.println(made.id());
        System.err.println(made.size() + " games. Before play begins, announce the commitment: " + made.commitment());
    }

    @Command(description = "List contests, newest first.")
    void list(@Mixin ServerOptions server, @Mixin Listing listing) throws IOException {
        listing.print(
                server.connect(),
                ContestClient.CONTESTS + "?",
                ROW.formatted("ID", "STATUS", "GAMES", "NAME"),
                ContestClient.Contest.class,
                contest -> ROW.formatted(contest.id(), contest.status(), contest.size(), contest.name()));
    }

    @Command(description = "Add entries, and print each one's key. With several, a tab and the name follow the key.")
    void enter(
            @Mixin Target target, @Parameters(index = "1..*", arity = "1..*", paramLabel = "NAME") List<String> names)
            throws IOException {
        ContestClient contest = target.connect();
        for (String name : names) {
            ContestClient.IssuedKey entry = contest.enter(name);
            System.out.println(entry.key() + (names.size() > 1 ? "\t" + entry.name() : ""));
        }
        System.err.println(
                "A key is shown once. It plays at " + contest.gateway().url() + ", and is all that its entrant needs.");
    }

    @Command(description = "Withdraw an entry's key. Its games and results stay.")
    void withdraw(
            @Mixin Target target,
            @Parameters(index = "1", paramLabel = "ENTRY") String entry,
            @Option(names = "--replace", description = "Print a new key for the entry.") boolean replace)
            throws IOException {
        ContestClient contest = target.connect();
        String path = contest.path("/entries/" + contest.entryId(entry) + "/key");
        if (replace) {
            System.out.println(
                    contest.gateway().post(path, ContestClient.IssuedKey.class).key());
        } else {
            contest.gateway().delete(path);
        }
    }

    @Command(description = "Print the leaderboard.")
    void board(
            @Mixin Target target,
            @Option(names = "--csv", description = "As CSV, for a spreadsheet.") boolean csv,
            @Option(names = "--json", description = "As JSON.") boolean json)
            throws IOException {
        ContestClient contest = target.connect();
        if (csv || json) {
            try (InputStream board =
                    contest.gateway().open(contest.path("/leaderboard?format=" + (csv ? "csv" : "json")))) {
                board.transferTo(System.out);
            }
        } else {
            System.out.print(BoardText.of(contest.leaderboard()));
        }
    }

    @Command(description = "Compare two entries, game by game.")
    void compare(
            @Mixin Target target,
            @Parameters(index = "1", paramLabel = "ENTRY") String first,
            @Parameters(index = "2", paramLabel = "OTHER") String second,
            @Option(
                            names = "--by",
                            defaultValue = "score",
                            description = "score, or after the close progress. Default: score.")
                    String by)
            throws IOException {
        ContestClient contest = target.connect();
        Comparison paired = contest.gateway()
                .get(
                        contest.path("/comparison?a=" + contest.entryId(first) + "&b=" + contest.entryId(second)
                                + "&by=" + Gateway.escape(by)),
                        Comparison.class);
        boolean clear = paired.p() < 0.05;
        System.out.printf(
                "%s less %s: %s (95%% interval %s, p = %s); better in %d games, worse in %d, tied in %d.%n%s%n",
                first,
                second,
                BoardText.figure(paired.difference()),
                BoardText.range(paired.interval()),
                String.format(Locale.ROOT, "%.2g", paired.p()),
                paired.better(),
                paired.worse(),
                paired.tied(),
                clear
                        ? (paired.difference() > 0 ? first : second) + " is ahead."
                        : "These games do not tell them apart.");
    }

    @Command(description = "End all play, fix the result, and print the leaderboard.")
    void close(
            @Mixin Target target,
            @Option(
                            names = {"-o", "--out"},
                            paramLabel = "FILE",
                            description = "Also export the bundle.")
                    @Nullable
                    Path out)
            throws IOException {
        ContestClient contest = target.connect();
        if (out != null) {
            WholeFile.checkPlace(out);
        }
        ContestClient.Contest closed = contest.close();
        System.out.print(BoardText.of(contest.leaderboard()));
        System.err.println("Announce the digest with the result: " + closed.digest());
        if (out != null) {
            contest.export(out);
        }
    }

    @Command(description = "Write a closed contest's bundle.")
    void export(
            @Mixin Target target,
            @Option(
                            names = {"-o", "--out"},
                            paramLabel = "FILE",
                            description = "Default: standard output.")
                    @Nullable
                    Path out)
            throws IOException {
        ContestClient contest = target.connect();
        if (out != null) {
            contest.export(out);
            return;
        }
        try (InputStream bundle = contest.gateway().open(contest.path("/bundle"))) {
            bundle.transferTo(System.out);
        }
        if (System.out.checkError()) {
            throw new FailedException("the bundle could not be written to standard output");
        }
    }

    @Command(description = "Delete a contest, with its entries and their games.")
    void delete(@Mixin Target target) throws IOException {
        ContestClient contest = target.connect();
        contest.gateway().delete(contest.path(""));
    }
}
