package dev.yendor.eval.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.yendor.command.WholeFile;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A run's folder. Its {@code run.json} says what the run is, and never holds a key. */
public final class RunFolder implements AutoCloseable {
    public static final ObjectMapper JSON = JsonMapper.builder()
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private static final String RECORD = "run.json";
    private static final String TRANSCRIPTS = "transcripts.jsonl";

    private final Path path;
    private final Transcripts transcripts;
    private Run run;

    /**
     * @param id names the run's own contest, so that one which was made just before a crash is found again
     * @param yendor the version that began the run
     * @param contest the id of the contest, or in someone else's of the entry, once it is known
     */
    public record Run(
            String id,
            String yendor,
            Settings settings,
            @Nullable String contest) {}

    private RunFolder(Path path, Transcripts transcripts, Run run) {
        this.path = path;
        this.transcripts = transcripts;
        this.run = run;
    }

    /**
     * Begins a run, or goes on with the one that the folder has.
     *
     * @throws BadInputException naming the setting that differs from that run's
     */
    public static RunFolder open(Path path, Settings settings, String version) throws IOException {
        Files.createDirectories(path);
        Path record = path.resolve(RECORD);
        boolean isNew = !Files.exists(record);
        if (isNew) {
            requireEmpty(path);
        }
        Run run = isNew
                ? new Run(UUID.randomUUID().toString(), version, settings, null)
                : JSON.readValue(record.toFile(), Run.class);
        requireSame(run.settings, settings, path);
        var folder = new RunFolder(path, new Transcripts(path.resolve(TRANSCRIPTS)), run);
        folder.write(RECORD, run);
        return folder;
    }

    private static void requireEmpty(Path path) throws IOException {
        for (String name : List.of(TRANSCRIPTS, "report.html", "summary.json", "bundle.jsonl")) {
            if (Files.exists(path.resolve(name)) && Files.size(path.resolve(name)) > 0) {
                throw new BadInputException(Fault.in(
                        "--out", "bad-option", path + " has a " + name + " that is of no run; name another folder"));
            }
        }
    }

    private static void requireSame(Settings before, Settings now, Path path) throws IOException {
        // As text, since a number that has been read back may be of another type.
        JsonNode was = JSON.readTree(JSON.writeValueAsString(before));
        JsonNode is = JSON.readTree(JSON.writeValueAsString(now));
        for (RecordComponent setting : Settings.class.getRecordComponents()) {
            String name = setting.getName();
            if (!was.path(name).equals(is.path(name))) {
                throw new BadInputException(Fault.in(
                        "--" + name.replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT),
                        "bad-option",
                        "the run in " + path + " began with " + shown(was.path(name)) + ", not " + shown(is.path(name))
                                + "; give the same, or name another folder"));
            }
        }
    }

    private static String shown(JsonNode value) {
        return value.isMissingNode() ? "none" : value.toString();
    }

    public Run run() {
        return run;
    }

    public Transcripts transcripts() {
        return transcripts;
    }

    /** @throws BadInputException if the run has been played in another */
    public void bindTo(String contest) throws IOException {
        if (run.contest != null && !run.contest.equals(contest)) {
            throw new BadInputException(Fault.in(
                    "--key",
                    "bad-option",
                    "the run in " + path + " is of another entry; give its key, or name another folder"));
        }
        run = new Run(run.id, run.yendor, run.settings, contest);
        write(RECORD, run);
    }

    public Path resolve(String name) {
        return path.resolve(name);
    }

    public void write(String name, Record json) throws IOException {
        WholeFile.write(
                resolve(name),
                out -> out.write(
                        (JSON.writerWithDefaultPrettyPrinter().writeValueAsString(json) + "\n").getBytes(UTF_8)));
    }

    @Override
    public void close() throws IOException {
        transcripts.close();
    }
}
