package dev.yendor.benchmarks.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.contracts.hash.Hashes;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Reply;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Renders one job after another, and holds each one's frames to those of a calm run. Nothing is ever retried by hand. */
final class FarmClient extends Client {
    private static final int FRAMES = 100;

    private final Map<String, Object> request;
    private final String calm;

    FarmClient(Api api) {
        this(api, Map.of());
    }

    /** @param views more fields of its random shot */
    FarmClient(Api api, Map<String, Object> views) {
        super(api);
        Map<String, Object> random = new HashMap<>(views);
        random.putAll(Map.of("count", FRAMES, "seed", 7));
        request = Map.of(
                "shots",
                List.of(Map.of("scene", new Farm(api).scene(Farm.HALL), "random", random)),
                "width",
                320,
                "height",
                240,
                "tags",
                List.of("chaos"));
        calm = render();
    }

    @Override
    void step() {
        require(render(), calm, "The hash of a job's pictures");
    }

    private String render() {
        String job = Farm.JOBS + "/" + post(Farm.JOBS, request).path("id").asText();
        for (int done = 0; done < FRAMES; rest()) {
            JsonNode state = get(job);
            require(state.path("errors").toString(), "[]", "The errors of " + job);
            progress.addAndGet(state.at("/frames/done").asInt() > done ? 1 : 0);
            done = state.at("/frames/done").asInt();
        }
        String hash = download(job);
        insist(api, "DELETE", job, null);
        return hash;
    }

    /** A download that breaks is tried again. One that ends well must be whole. */
    private String download(String job) {
        while (true) {
            try {
                Reply archive = api.send("GET", job + "/archive", null).expect(200, 503, 504);
                if (archive.status() == 200) {
                    return hashOfPictures(archive.body());
                }
                rest();
            } catch (UncheckedIOException broken) {
                rest();
            }
        }
    }

    private static String hashOfPictures(byte[] archive) {
        MessageDigest hash = Hashes.sha256();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                hash.update(
                        entry.getName().endsWith(".png")
                                ? zip.readAllBytes()
                                : entry.getName().getBytes(UTF_8));
            }
        } catch (IOException damaged) {
            throw new AssertionError("A damaged archive was sent as a whole one", damaged);
        }
        return HexFormat.of().formatHex(hash.digest());
    }

    @Override
    void audit() {
        require(get(Farm.JOBS + "?tag=chaos").path("items").size(), 0, "The number of jobs that nobody asked for");
        require(get("/v1/render/dead-letters").path("items").toString(), "[]", "The list of dead letters");
    }
}
