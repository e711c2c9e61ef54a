package dev.yendor.cli.eval;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.client.ServerOptions;
import dev.yendor.cli.contest.SetJson;
import dev.yendor.contest.lineup.EntryNames;
import dev.yendor.contest.lineup.Suite;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import dev.yendor.eval.Evaluation;
import dev.yendor.eval.chat.ChatClient;
import dev.yendor.eval.chat.Prompt;
import dev.yendor.eval.record.Price;
import dev.yendor.eval.record.RunFolder;
import dev.yendor.eval.record.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yendor eval}. */
@Command(
        name = "eval",
        description =
                "Have language models play a contest, and report their scores, tokens and cost. Starts a server if none is running.",
        footer =
                "%nThe model's key is OPENAI_API_KEY. The same command goes on with a run that was stopped. With an entry's --key, it plays that entry of someone else's contest.")
public final class EvalCommand implements Callable<Integer> {
    private static final String USUAL_SUITE = "quick-1";
    private static final int MOST_PARALLEL = 256;
    private static final int MOST_HISTORY = 500;
    private static final int LONGEST_PROMPT = 1 << 20;
    private static final Set<String> OWN_FIELDS = Set.of("model", "messages", "stream", "n");

    @Option(
            names = "--model",
            required = true,
            paramLabel = "NAME",
            description = "As its server names it. May be repeated.")
    List<String> models;

    @Option(
            names = "--base-url",
            paramLabel = "URL",
            defaultValue = "${env:OPENAI_BASE_URL}",
            required = true,
            description =
                    "What comes before /chat/completions, such as http://127.0.0.1:8000/v1. Default: OPENAI_BASE_URL.")
    String baseUrl;

    @Option(
            names = {"-o", "--out"},
            required = true,
            paramLabel = "FOLDER",
            description = "Where the run is kept.")
    Path out;

    @Option(names = "--suite", description = "One that 'contest suites' lists. Default: " + USUAL_SUITE + ".")
    @Nullable
    String suite;

    @Option(
            names = "--games",
            paramLabel = "SET",
            converter = SetJson.Converter.class,
            description = "In place of a suite: " + SetJson.FORM + ". May be repeated.")
    @Nullable
    List<SetJson> games;

    @Option(
            names = "--max-calls",
            paramLabel = "N",
            description = "Resign a game after so many calls. Default: as many as it has turns.")
    @Nullable
    Integer maxCalls;

    @Option(
            names = "--price",
            paramLabel = "IN,OUT",
            description = "Of a million tokens: once for all models, or once for each.")
    List<String> prices = new ArrayList<>();

    @Option(
            names = "--max-cost",
            paramLabel = "COST",
            description = "Stop once the run has cost this much. It needs --price.")
    @Nullable
    Double maxCost;

    @Option(
            names = "--param",
            paramLabel = "NAME=VALUE",
            description = "A field of every request, such as temperature=0 or max_tokens=4096. May be repeated.")
    Map<String, String> parameters = new TreeMap<>();

    @Option(
            names = "--history",
            paramLabel = "N",
            description = "How many earlier commands a prompt shows. Default: ${DEFAULT-VALUE}.")
    int history = 30;

    @Option(names = "--prompt", paramLabel = "FILE", description = "A prompt in place of the built-in one.")
    @Nullable
    Path promptFile;

    @Option(names = "--parallel", paramLabel = "N", description = "Games played at once. Default: ${DEFAULT-VALUE}.")
    int parallel = 4;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "For one call. Default: ${DEFAULT-VALUE}.")
    int timeout = 600;

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description = "How long a failing model's server is waited for. Default: ${DEFAULT-VALUE}.")
    int patience = 120;

    @Mixin
    ServerOptions server;

    @Override
    public Integer call() throws IOException, InterruptedException {
        check();
        Prompt prompt = promptFile == null ? Prompt.BUILT_IN : Prompt.of(Text.decode(Files.readAllBytes(promptFile)));
        var settings = new Settings(
                models,
                server.hasEntryKey() || games != null
                        ? null
                        : requireNonNullElse(suite, USUAL_SUITE).strip().toLowerCase(Locale.ROOT),
                games == null ? null : Gateway.JSON.valueToTree(games),
                prices(),
                parameters(),
                maxCalls,
                history,
                prompt.version());
        var endpoint = new ChatClient.Endpoint(
                baseUrl.strip().replaceAll("(/chat/completions)?/*$", ""),
                modelKey(),
                Duration.ofSeconds(timeout),
                Duration.ofSeconds(patience));
        String version = requireNonNullElse(EvalCommand.class.getPackage().getImplementationVersion(), "unreleased");

        try (RunFolder folder = RunFolder.open(out, settings, version)) {
            var gateway = new GatewayServer(server.hasEntryKey() ? server.connect() : server.connectOrStart(false));
            System.out.print(new Evaluation(gateway, folder, endpoint, prompt, parallel, maxCost)
                    .run()
                    .text());
            System.out.println("The report is " + folder.resolve("report.html"));
        }
        return 0;
    }

    private void check() throws IOException {
        require(
                baseUrl.strip().matches("https?://[^\\s/@?#]+(/[^\\s?#]*)?"),
                "--base-url",
                "give a URL such as http://127.0.0.1:8000/v1, with no password or query");
        for (int i = 0; i < models.size(); i++) {
            require(
                    !models.get(i).isBlank()
                            && EntryNames.findAlike(models.get(i), models.subList(0, i))
                                    .isEmpty(),
                    "--model",
                    "name each model once");
        }
        require(suite == null || games == null, "--suite", "give a suite or --games, not both");
        require(
                suite == null || Suite.named(suite.strip()).isPresent(),
                "--suite",
                "the suites are " + Suite.ALL.stream().map(Suite::name).toList());
        require(
                !server.hasEntryKey() || suite == null && games == null && models.size() == 1,
                "--key",
                "an entry's key plays its own contest's games, with one model");
        require(maxCalls == null || maxCalls >= 1, "--max-calls", "must be at least 1");
        require(
                maxCost == null || maxCost > 0 && !prices.isEmpty(),
                "--max-cost",
                "must be above 0, and needs --price");
        require(history >= 0 && history <= MOST_HISTORY, "--history", "must be from 0 to " + MOST_HISTORY);
        require(parallel >= 1 && parallel <= MOST_PARALLEL, "--parallel", "must be from 1 to " + MOST_PARALLEL);
        require(timeout >= 1, "--timeout", "must be at least 1");
        require(patience >= 0, "--patience", "must be at least 0");
        require(
                promptFile == null || Files.size(promptFile) <= LONGEST_PROMPT,
                "--prompt",
                "may have at most " + LONGEST_PROMPT + " bytes");
    }

    private List<Price> prices() {
        require(
                prices.size() <= 1 || prices.size() == models.size(),
                "--price",
                "give one for all models, or one for each");
        List<Price> read = new ArrayList<>();
        for (String price : prices) {
            String[] parts = price.replaceAll("[\\s$]", "").split(",", -1);
            require(
                    parts.length == 2 && Stream.of(parts).allMatch(part -> part.matches("\\d{1,9}(\\.\\d*)?|\\.\\d+")),
                    "--price",
                    "write it as 0.5,2, not '" + price + "'");
            read.add(new Price(Double.parseDouble(parts[0]), Double.parseDouble(parts[1])));
        }
        return read.size() == 1 ? Collections.nCopies(models.size(), read.get(0)) : read;
    }

    /** A value is JSON if it reads as such, and otherwise a string. */
    private Map<String, Object> parameters() {
        Map<String, Object> read = new TreeMap<>();
        parameters.forEach((name, value) -> {
            require(!OWN_FIELDS.contains(name), "--param", "a run sets '" + name + "' itself");
            try {
                read.put(
                        name,
                        Gateway.JSON
                                .readerFor(Object.class)
                                .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                                .readValue(value));
            } catch (JsonProcessingException word) {
                read.put(name, value);
            }
        });
        return read;
    }

    /** A key that could not go into a header is refused here, since the HTTP client would print it. */
    private static @Nullable String modelKey() {
        String key = requireNonNullElse(System.getenv("OPENAI_API_KEY"), "").strip();
        require(key.matches("[!-~]*"), "OPENAI_API_KEY", "a key is printable ASCII, with no space");
        return key.isEmpty() ? null : key;
    }

    private static void require(boolean holds, String option, String otherwise) {
        if (!holds) {
            throw new BadInputException(Fault.in(option, "bad-option", otherwise));
        }
    }
}
