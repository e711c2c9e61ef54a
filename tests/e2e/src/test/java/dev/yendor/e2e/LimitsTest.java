package dev.yendor.e2e;

import static dev.yendor.harness.Farm.HALL;
import static dev.yendor.harness.Farm.JOBS;
import static dev.yendor.harness.Farm.SCENES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Reply;
import dev.yendor.harness.Stack;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The limits that take seconds to reach, at their defaults and in the default heaps. The others are tested with their routes. */
@Tag("external")
class LimitsTest {
    private static final int MIB = 1 << 20;
    private static final String RUNS = "/v1/intcode/runs";

    private final Stack stack = Stack.shared();
    private final Api api = stack.api();
    private final Farm farm = new Farm(api);

    private static byte[] zip(String cub, Map<String, byte[]> others, int level) throws IOException {
        Map<String, byte[]> files = new HashMap<>(others);
        files.put("scene.cub", cub.getBytes(UTF_8));
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.setLevel(level);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private Reply upload(byte[] zip) {
        return api.with("Content-Type", "application/zip").send("POST", SCENES, zip);
    }

    private Reply upload(String cub, Map<String, byte[]> others) throws IOException {
        return upload(zip(cub, others, Deflater.BEST_SPEED));
    }

    private static byte[] png(int width, int height, int mark) throws IOException {
        var picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, mark);
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(picture, "png", bytes);
        return bytes.toByteArray();
    }

    private void assertRenders(Reply stored) {
        String scene = stored.expect(200, 201).json().path("id").asText();
        api.send("GET", SCENES + "/" + scene + "/frame", null).expect(200);
        assertThat(farm.checksums(JOBS + "/"
                        + farm.succeeded(farm.random(scene, 3, 1920, 1080))
                                .path("id")
                                .asText()))
                .hasSize(3);
    }

    @Test
    void anUploadMaySend64MiB() throws IOException {
        byte[] under = zip(HALL, Map.of("padding", new byte[64 * MIB - 20_000]), Deflater.NO_COMPRESSION);
        assertThat(under.length).isBetween(64 * MIB - 20_000, 64 * MIB);
        assertRenders(upload(under));
        assertThat(upload(new byte[64 * MIB + 1]).problem(413).toString()).contains("yendor.limits.upload-bytes");
    }

    @Test
    void anUploadMayUnpackTo256MiB() throws IOException {
        int room = 256 * MIB - HALL.length();
        assertRenders(upload(HALL, Map.of("padding", new byte[room])));
        assertThat(upload(HALL, Map.of("padding", new byte[room + 1]))
                        .problem(422)
                        .toString())
                .contains("yendor.limits.unpacked-bytes");
    }

    @Test
    void anUploadMayHave512Files() throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        IntStream.range(0, 511).forEach(n -> files.put("note-" + n, new byte[1]));
        assertRenders(upload(HALL, files));
        files.put("one-more", new byte[1]);
        assertThat(upload(HALL, files).problem(422).toString()).contains("yendor.limits.upload-files");
    }

    private static String room(int width, int height) {
        String wall = "1".repeat(width) + "\n";
        String floor = "1" + "0".repeat(width - 2) + "1\n";
        return HALL.substring(0, HALL.indexOf("111"))
                + wall
                + floor.replaceFirst("0", "S")
                + floor.repeat(height - 3)
                + wall;
    }

    @Test
    void aMapMayBe2048ASide() throws IOException {
        assertRenders(upload(room(2048, 2048), Map.of()));
        for (String cub : List.of(room(2049, 3), room(3, 2049))) {
            assertThat(upload(cub, Map.of()).problem(422).toString()).contains("limit of 2048");
        }
    }

    @Test
    void aSceneMayHaveFourTexturesOf4096ASideAndNotATexelMore() throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (String name : List.of("brick", "stone", "wood", "metal")) {
            files.put(name + ".png", png(4096, 4096, files.size()));
        }
        String walls = HALL.replaceAll("builtin:(\\w+)", "$1.png");
        assertRenders(upload(
                walls.replace("S barrel.png\n", "").replace("R 160 120\n", "").replace('2', '0'), files));

        files.put("barrel.png", png(1, 1, 0));
        assertThat(upload(walls, files).problem(422).toString()).contains("limit of 67108864");
        assertThat(upload(HALL.replace("builtin:brick", "wide.png"), Map.of("wide.png", png(4097, 1, 0)))
                        .problem(422)
                        .toString())
                .contains("limit of 4096");
    }

    @Test
    void anOwnerMayHaveAThousandUnfinishedJobsOfAMillionFramesEach() {
        String scene = farm.scene(HALL);
        String request =
                "{'tags': ['thousand'], 'shots': [{'scene': '" + scene + "', 'random': {'count': %d, 'seed': 1}}]}";
        assertThat(api.send("POST", JOBS, request.formatted(1_000_001))
                        .problem(422)
                        .toString())
                .contains("yendor.limits.job-frames");

        api.get(JOBS + "?limit=1000")
                .path("items")
                .forEach(job -> farm.ended(JOBS + "/" + job.path("id").asText()));
        stack.whileFrozen("render-worker-1", () -> {
            IntStream.range(0, 1000).forEach(n -> farm.submit(request.formatted(1_000_000)));
            assertThat(api.send("POST", JOBS, request.formatted(1)).problem(422).toString())
                    .contains("yendor.limits.unfinished-jobs");

            assertThat(api.post(JOBS + "/delete", "{'tags': ['thousand']}")
                            .path("count")
                            .asInt())
                    .isEqualTo(1000);
        });
        farm.succeeded(farm.submit(request.formatted(1)));
    }

    @Test
    void aRunMayTakeTenBillionSteps() {
        JsonNode run = api.post(RUNS, "{'program': '1105,1,0', 'maxSteps': 10000000000}");
        assertThat(run.path("status").asText()).isEqualTo("stepLimit");
        assertThat(run.path("steps").asLong()).isEqualTo(10_000_000_000L);
    }

    @Test
    void aRunMayGiveFourMillionOutputs() {
        String countdown = "{'program': '104,-9223372036854775808,1001,10,-1,10,1005,10,0,99,%d'}";
        Map.of(4_000_000, "halted", 4_000_001, "outputLimit").forEach((outputs, status) -> {
            JsonNode run = api.post(RUNS, countdown.formatted(outputs));
            assertThat(run.path("status").asText()).isEqualTo(status);
            assertThat(run.path("output").size()).isEqualTo(4_000_000);
        });
    }
}
