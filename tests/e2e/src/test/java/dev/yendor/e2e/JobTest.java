package dev.yendor.e2e;

import static dev.yendor.harness.Farm.HALL;
import static dev.yendor.harness.Farm.JOBS;
import static dev.yendor.harness.Farm.SCENES;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Cli;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api();
    private final Farm farm = new Farm(api);
    private final String scene = farm.scene(HALL);

    private byte[] bytes(String path) {
        return api.send("GET", path, null).expect(200).body();
    }

    private static String id(String job) {
        return job.substring(JOBS.length() + 1);
    }

    @Test
    void everyFrameIsThePictureOfTheCameraThatTheManifestNames() {
        String other = api.post(SCENES, "{'generate': {'seed': 1}}").path("id").asText();
        String job = farm.submit("""
                {'layers': ['labels', 'color', 'depth'], 'width': 640, 'height': 480, 'shots': [
                  {'scene': '%1$s'},
                  {'scene': '%2$s', 'random': {'count': 150, 'seed': 3}},
                  {'scene': '%1$s', 'cameras': [{'x': 1.5, 'y': 1.5, 'heading': 90, 'fov': 100}]},
                  {'scene': '%1$s', 'path': {'frames': 8, 'waypoints': [{'x': 1.5, 'y': 1.5, 'heading': 90}, {'x': 5.5, 'y': 1.5, 'heading': 180}]}},
                  {'scene': '%2$s', 'tour': {'frames': 40}}]}
                """.formatted(scene, other));
        farm.succeeded(job);

        JsonNode frames = api.get(job + "/manifest").path("frames");
        List<String> listed = frames.findParents("crc32").stream()
                .map(file ->
                        file.path("name").asText() + " " + file.path("crc32").asText())
                .toList();
        assertThat(farm.checksums(job)).hasSize(3 * 200).isEqualTo(listed);
        assertThat(frames.at("/151/camera/fov").asDouble()).isEqualTo(100);
        assertThat(frames.at("/159/camera/x").asDouble()).isEqualTo(5.5);
        for (int n : List.of(0, 1, 150, 151, 155, 199)) {
            JsonNode camera = frames.get(n).path("camera");
            String single = "%s/%s/frame?width=640&height=480&x=%s&y=%s&heading=%s&fov=%s"
                    .formatted(
                            SCENES,
                            frames.get(n).path("scene").asText(),
                            camera.get("x"),
                            camera.get("y"),
                            camera.get("heading"),
                            camera.get("fov"));
            for (String layer : List.of("color", "depth", "labels")) {
                assertThat(bytes(job + "/frames/" + n + "?layer=" + layer))
                        .isEqualTo(bytes(single + "&layer=" + layer));
            }
        }
        assertThat(bytes(SCENES + "/" + other + "/map?job=" + id(job)))
                .isNotEqualTo(bytes(SCENES + "/" + other + "/map"));
    }

    @Test
    void aScenesHudIsInAJobsFramesAsInASingleOne() {
        String plain = farm.scene("BONUS\n" + HALL);
        String withHud = farm.scene("BONUS\nHUD\n" + HALL);
        String job = farm.submit("{'shots': [{'scene': '%s'}, {'scene': '%s'}]}".formatted(plain, withHud));
        farm.succeeded(job);

        assertThat(bytes(job + "/frames/1"))
                .isEqualTo(bytes(SCENES + "/" + withHud + "/frame"))
                .isNotEqualTo(bytes(job + "/frames/0"));
    }

    @Test
    @Tag("external")
    void aJobPausesResumesCancelsAndIsDeletedWithItsStorage() {
        String own = farm.scene(HALL.replace("F 60", "F 61"));
        String job = farm.underway(farm.random(own, 1_000_000, 160, 120));
        assertThat(api.get(job).path("etaSeconds").asInt()).isPositive();
        api.send("DELETE", SCENES + "/" + own, null).problem(409);
        farm.succeeded(farm.random(scene, 5, 64, 48));

        int done = api.post(job + "/pause", null).at("/frames/done").asInt();
        api.send("POST", job + "/retry", null).problem(409);
        api.post(job + "/resume", null);
        farm.await(job, "more frames", state -> state.at("/frames/done").asInt() > done);

        assertThat(api.post(job + "/cancel", null).path("status").asText()).isEqualTo("cancelled");
        assertThat(farm.checksums(job).size()).isGreaterThan(done);
        assertThat(api.send("GET", job + "/frames/999999", null)
                        .problem(404)
                        .path("code")
                        .asText())
                .isEqualTo("frame-not-done");

        Path stored = stack.data().resolve("frames/local/jobs/" + id(job));
        assertThat(stored).isNotEmptyDirectory();
        // A chunk that is stored after the deletion would stay for two minutes more.
        Scratch.until(
                "the chunks in hand to be stored",
                60,
                () -> stack.data().resolve("frames/.pending").toFile().list().length == 0);
        api.send("DELETE", job, null).expect(204);
        api.send("GET", job, null).problem(404);
        Scratch.until(
                "the frames to be swept",
                200,
                () -> requireNonNullElse(stored.toFile().list(), new String[0]).length == 0);
    }

    @Test
    void theLimitThatTheServerStatesIsTheOneThatItsRefusalGives() {
        int most = api.get("/v1/render/limits").path("frames").asInt();
        Map<String, Object> rollouts = Map.of("task", "maze", "count", most, "steps", most);

        assertThat(api.send("POST", Farm.JOBS, Map.of("shots", List.of(Map.of("rollouts", rollouts))))
                        .problem(422)
                        .path("detail")
                        .asText())
                .contains("a job may have " + most);
    }

    @Test
    void eachDownloadHasAFileNameOfItsOwn() {
        String job =
                farm.submit(Map.of("shots", List.of(Map.of("scene", scene)), "layers", List.of("color", "instances")));
        farm.succeeded(job);

        assertThat(List.of("animation", "animation?layer=instances", "archive", "archive?format=yolo-seg"))
                .map(download -> api.send("GET", job + "/" + download, null)
                        .header("Content-Disposition")
                        .replaceAll(".*" + id(job) + "|\"", ""))
                .containsExactly(".gif", "-instances.gif", ".zip", "-yolo-seg.zip");
        assertThat(api.get("/v1/render/labels").path("items"))
                .isEqualTo(api.get(job + "/manifest").path("labels"));
    }

    @Test
    void aCancelledJobCanBeRetriedToItsEnd() {
        String job = farm.random(scene, 400, 1920, 1080);
        api.post(job + "/cancel", null);
        api.post(job + "/retry", null);
        farm.succeeded(job);
        assertThat(farm.checksums(job)).hasSize(400);
    }

    @Test
    void aRepeatedSubmissionIsOneJobWhichItsTagFinds() {
        Api once = api.with("Idempotency-Key", "job-test");
        String request = "{'shots': [{'scene': '%s'}], 'tags': ['only-me']}".formatted(scene);
        String job = new Farm(once).submit(request);
        assertThat(new Farm(once).submit(request)).isEqualTo(job);
        once.send("POST", JOBS, request.replace("only-me", "other")).problem(422);

        farm.succeeded(job);
        assertThat(api.get(JOBS + "?tag=only-me&status=succeeded").path("items").findValuesAsText("id"))
                .containsExactly(id(job));
        assertThat(api.get(JOBS + "?tag=only-me&status=failed").path("items")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'shots': []                                                                        | shots
            'shots': [{'scene': 'nope'}]                                                       | shots[0].scene
            'shots': [{'scene': 'ID'}, {}]                                                     | shots[1]
            'shots': [{'scene': 'ID', 'tour': {'frames': 0}}]                                  | shots[0].tour.frames
            'shots': [{'scene': 'ID', 'tour': {'frames': 1000001}}]                            | shots
            'shots': [{'scene': 'ID', 'cameras': [{'x': 0.5, 'y': 0.5, 'heading': 0}]}]        | shots[0].cameras[0]
            'shots': [{'scene': 'ID'}], 'height': 8193                                         | height
            'shots': [{'scene': 'ID'}], 'format': 'gif'                                        | format
            'shots': [{'scene': 'ID'}], 'layers': ['colour']                                   | layers
            """)
    void aBadJobNamesItsField(String body, String field) {
        assertThat(api.send("POST", JOBS, "{" + body.replace("ID", scene) + "}")
                        .problem(422)
                        .at("/errors/0/field")
                        .asText())
                .isEqualTo(field);
    }

    @Test
    void aWonGameIsFilmedOnceAndTheFilmAnimates() throws IOException {
        String game = api.post("/v1/rogue/games", "{'mode': 'amulet', 'seed': 1, 'replay': true}")
                .path("id")
                .asText();
        api.post(
                "/v1/rogue/games/" + game + "/commands",
                Map.of("commands", api.get("/v1/rogue/games/" + game + "/hint").path("commands")));
        Scratch.until(
                "the replay job",
                60,
                () -> !api.get(JOBS + "?game=" + game).path("items").isEmpty());
        JsonNode replays = api.get(JOBS + "?game=" + game).path("items");
        assertThat(replays).hasSize(1);
        String job = JOBS + "/" + replays.at("/0/id").asText();
        farm.succeeded(job);

        ImageReader gif = ImageIO.getImageReadersByFormatName("gif").next();
        gif.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(bytes(job + "/animation?from=2&to=11"))));
        assertThat(gif.getNumImages(true)).isEqualTo(10);
        assertThat(new String(bytes(job + "/animation?format=apng&to=3"), ISO_8859_1))
                .contains("acTL");
    }

    @Test
    @Tag("external")
    void theCommandLineRendersIntoAFolderAndResumesADownload(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("hall.cub"), HALL);
        stack.cli(
                        folder,
                        "render",
                        "hall.cub",
                        "hall.cub",
                        "--random",
                        "50",
                        "--layers",
                        "color,depth",
                        "--tag",
                        "from-cli",
                        "-o",
                        "out")
                .succeeded();
        assertThat(folder.resolve("out/depth").toFile().list()).hasSize(100);
        assertThat(Api.JSON
                        .readTree(folder.resolve("out/manifest.json").toFile())
                        .path("frames"))
                .hasSize(100);

        String id = Api.JSON
                .readTree(stack.cli(folder, "jobs", "list", "--tag", "from-cli", "--json")
                        .succeeded()
                        .out())
                .path("id")
                .asText();
        Files.writeString(Files.createDirectory(folder.resolve("half")).resolve(".yendor-job"), id + " 100 64");
        stack.cli(folder, "jobs", "download", id, "-o", "half").succeeded();
        assertThat(folder.resolve("half/color").toFile().list()).hasSize(36).contains("000064.png");
    }

    @Test
    @Tag("external")
    void anInterruptedRenderSaysHowToGoOn(@TempDir Path folder) throws Exception {
        Process render = Cli.command(
                        folder,
                        Map.of("YENDOR_URL", api.url()),
                        "render",
                        "--generate",
                        "1",
                        "--tour",
                        "900000",
                        "-o",
                        "out")
                .redirectError(folder.resolve("err").toFile())
                .start();
        Scratch.until(
                "the progress bar",
                60,
                () -> Scratch.call(() -> Files.readString(folder.resolve("err")))
                        .contains("Rendering"));
        render.destroy();
        render.waitFor();

        Matcher advice = Pattern.compile("yendor jobs download (\\S+) -o 'out'")
                .matcher(Files.readString(folder.resolve("err")));
        assertThat(advice.find()).isTrue();
        assertThat(stack.cli(folder, "jobs", "cancel", advice.group(1))
                        .succeeded()
                        .out())
                .isEqualTo("cancelled\n");
    }
}
