package dev.yendor.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The render API, as a test or a benchmark uses it. */
public record Farm(Api api) {
    public static final String SCENES = "/v1/render/scenes";
    public static final String JOBS = "/v1/render/jobs";

    /** A scene of one file. */
    public static final String HALL = """
            R 160 120
            NO builtin:brick
            SO builtin:stone
            WE builtin:wood
            EA builtin:metal
            S builtin:barrel
            F 60,50,40
            C 30,30,50

            111111111
            100000201
            101010001
            1000N0101
            102000001
            111111111
            """;

    /** Stores a scene, and returns its id. */
    public String scene(String cub) {
        return api.with("Content-Type", "text/plain")
                .post(SCENES, cub.getBytes(UTF_8))
                .path("id")
                .asText();
    }

    /** Submits a job, and returns its path. */
    public String submit(Object request) {
        return JOBS + "/"
                + api.send("POST", JOBS, request).expect(202).json().path("id").asText();
    }

    /** Submits so many frames from random places in a scene. */
    public String random(String scene, int frames, int width, int height) {
        return submit(Map.of(
                "shots",
                List.of(Map.of("scene", scene, "random", Map.of("count", frames, "seed", 7))),
                "width",
                width,
                "height",
                height));
    }

    /** Waits, through any outage, until the job is as wanted, and returns it. */
    public JsonNode await(String job, String what, Predicate<JsonNode> wanted) {
        var state = new AtomicReference<JsonNode>(MissingNode.getInstance());
        try {
            Scratch.until(what, 600, () -> {
                Reply reply = api.send("GET", job, null).expect(200, 503, 504);
                state.set(reply.json());
                return reply.status() == 200 && wanted.test(reply.json());
            });
        } catch (AssertionError e) {
            throw new AssertionError(e.getMessage() + ": " + state.get(), e);
        }
        return requireNonNull(state.get());
    }

    public JsonNode ended(String job) {
        return await(
                job,
                "the job to end",
                state -> Set.of("succeeded", "failed", "cancelled")
                        .contains(state.path("status").asText()));
    }

    public JsonNode succeeded(String job) {
        JsonNode state = ended(job);
        if (!state.path("status").asText().equals("succeeded")
                || !state.at("/frames/done").equals(state.at("/frames/total"))) {
            throw new AssertionError("The job did not succeed: " + state);
        }
        return state;
    }

    /** Returns the job's path once it has some frames. */
    public String underway(String job) {
        await(job, "the first frames", state -> state.at("/frames/done").asInt() > 0);
        return job;
    }

    /** The name and CRC-32 of each picture in the job's archive, in order. Reading it checks them. */
    public List<String> checksums(String job) {
        return Scratch.call(() -> {
            List<String> pictures = new ArrayList<>();
            try (var zip = new ZipInputStream(api.open(job + "/archive").body())) {
                for (ZipEntry entry = zip.getNextEntry();
                        entry != null && !entry.getName().equals("manifest.json");
                        entry = zip.getNextEntry()) {
                    pictures.add(entry.getName() + " " + HexFormat.of().toHexDigits((int) entry.getCrc()));
                }
            }
            return pictures;
        });
    }

    /** The sum of a metric's series in the process that this client calls; 0 if it has none. */
    public double metric(String name) {
        return api.send("GET", "/q/metrics", null)
                .expect(200)
                .text()
                .lines()
                .filter(line -> line.startsWith(name + " ") || line.startsWith(name + "{"))
                .mapToDouble(line ->
                        Double.parseDouble(line.replaceFirst(" # .*", "").replaceFirst(".* ", "")))
                .sum();
    }
}
