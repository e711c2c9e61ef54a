package dev.yendor.e2e.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Cli;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Stack;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatasetTest {
    private final Api api = Stack.shared().api();
    private final Farm farm = new Farm(api);

    @TempDir
    Path folder;

    private String furnished() {
        return api.post(Farm.SCENES, "{'generate': {'seed': 4, 'furnished': true}}")
                .path("id")
                .asText();
    }

    private Raster layer(String job, int frame, String name) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(api.send("GET", job + "/frames/" + frame + "?layer=" + name, null)
                        .expect(200)
                        .body()))
                .getRaster();
    }

    @Test
    void countsAndPosesAgreeWithThePixels() throws IOException {
        String job = farm.submit("""
                {'shots': [{'scene': '%s', 'random': {'count': 6, 'pitch': [-20, 20], 'elevation': [0.3, 0.7], 'fov': [50, 90], 'minDepth': 1.5}}],
                 'width': 64, 'height': 48, 'layers': ['depth', 'labels', 'instances']}""".formatted(furnished()));
        farm.succeeded(job);
        for (JsonNode frame : api.get(job + "/manifest?from=2").path("frames")) {
            int index = frame.path("index").asInt();
            int[] depth = layer(job, index, "depth").getPixels(0, 0, 64, 48, (int[]) null);
            int[] labels = layer(job, index, "labels").getPixels(0, 0, 64, 48, (int[]) null);
            int[] instances = layer(job, index, "instances").getPixels(0, 0, 64, 48, (int[]) null);
            for (JsonNode thing : frame.path("objects")) {
                assertThat(IntStream.range(0, labels.length)
                                .filter(i ->
                                        instances[i] == thing.path("instance").asInt())
                                .map(i -> labels[i]))
                        .hasSize(thing.path("pixels").asInt())
                        .containsOnly(thing.path("label").asInt());
            }
            for (int i = 0; i < depth.length; i++) {
                double[] world = inWorld(frame, i % 64, i / 64, depth[i] / 256.0);
                if (labels[i] == 1 && depth[i] < 0xffff) {
                    assertThat(world[2]).as("the floor's height").isCloseTo(0, within(0.01));
                } else if (labels[i] >= 2 && labels[i] <= 5 || labels[i] == 7) {
                    assertThat(Math.min(
                                    Math.abs(world[0] - Math.rint(world[0])), Math.abs(world[1] - Math.rint(world[1]))))
                            .isLessThan(0.01);
                }
            }
        }
        api.send("GET", job + "/archive?format=coco", null).problem(422);
    }

    private static double[] inWorld(JsonNode frame, int x, int y, double z) {
        JsonNode lens = frame.path("intrinsics");
        double[] seen = {
            (x + 0.5 - lens.path("cx").asDouble()) / lens.path("fx").asDouble() * z,
            (y + 0.5 - lens.path("cy").asDouble()) / lens.path("fy").asDouble() * z,
            z,
            1
        };
        return frame.path("cameraToWorld")
                .valueStream()
                .mapToDouble(row -> IntStream.range(0, 4)
                        .mapToDouble(i -> row.get(i).asDouble() * seen[i])
                        .sum())
                .toArray();
    }

    @Test
    void aRolloutsActionsGiveItsFramesInAStoredGame() {
        String job = farm.submit(
                "{'shots': [{'rollouts': {'task': 'keys', 'seed': 1, 'count': 2, 'steps': 800, 'policy': 'noisy'}}]}");
        farm.succeeded(job);
        JsonNode last = api.get(job + "/manifest?from=1599").at("/frames/0");
        List<String> names =
                List.of("wait", "forward", "back", "left", "right", "turn-left", "turn-right", "use", "fire");
        List<String> commands = api.get(job + "/manifest?to=1598&from="
                        + (1598 - last.path("turn").asInt() + 1))
                .path("frames")
                .valueStream()
                .map(frame -> names.get(frame.path("action").asInt()))
                .toList();
        String game = "/v1/render/games/"
                + api.post("/v1/render/games", Map.of("task", "keys", "seed", last.path("seed")))
                        .path("id")
                        .asText();
        api.post(game + "/commands", Map.of("commands", commands));
        assertThat(api.send("GET", game + "/frame?width=64&height=64", null).body())
                .isEqualTo(
                        api.send("GET", job + "/frames/1599", null).expect(200).body());
    }

    @Test
    void whatIsWrongWithAShotIsNamed() {
        String scene = "'scene': '" + furnished() + "', ";
        Map.of(
                        scene + "'random': {'count': 1, 'pitch': [20, -20]}",
                        "random.pitch",
                        scene + "'random': {'count': 1, 'fov': [60]}",
                        "random.fov",
                        scene + "'random': {'count': 1, 'minDepth': 50}",
                        "random.minDepth",
                        "'rollouts': {'task': 'maze', 'count': 0, 'steps': 1}",
                        "rollouts.count",
                        "'rollouts': {'task': 'maze', 'count': 99999, 'steps': 99999}",
                        "rollouts.steps",
                        "'rollouts': {'task': 'maze', 'count': 1, 'steps': 1, 'policy': 'wise'}",
                        "rollouts.policy")
                .forEach((shot, field) -> assertThat(api.send("POST", Farm.JOBS, "{'shots': [{" + shot + "}]}")
                                .problem(422)
                                .at("/errors/0/field")
                                .asText())
                        .isEqualTo("shots[0]." + field));
    }

    @Test
    void anUnknownExtensionIsWarnedOf() {
        Cli run = Stack.shared()
                .cli(folder, "render", "--task", "maze", "--size", "8x8", "-o", "tour.avi")
                .succeeded();
        assertThat(run.err()).contains("warning: .avi");
        assertThat(folder.resolve("tour.avi/color/000000.png")).exists();
    }

    @Test
    void aFurnishedSceneHasTheSameVariedViewsFromTheApiAndTheCommandLine() throws IOException {
        String job =
                farm.submit("{'shots': [{'scene': '%s', 'random': {'count': 5, 'seed': 4}}], 'width': 32, 'height': 24}"
                        .formatted(furnished()));
        Stack.shared()
                .cli(folder, "render", "--furnished", "--seed", "4", "--random", "5", "--size", "32x24", "-o", "out")
                .succeeded();
        farm.succeeded(job);

        List<JsonNode> cameras = api.get(job + "/manifest").findValues("camera");
        assertThat(cameras)
                .hasSize(5)
                .allMatch(camera -> camera.has("pitch"))
                .isEqualTo(Api.JSON
                        .readTree(folder.resolve("out/manifest.json").toFile())
                        .findValues("camera"));
    }

    @Test
    void aLeastDepthThatALateShotCannotReachIsRefusedOrFailsItsFrames() {
        String header = Farm.HALL.substring(0, Farm.HALL.indexOf("111"));
        String wall = "1".repeat(40) + "\n";
        String hall = farm.scene(
                header + wall + "1N" + "0".repeat(37) + "1\n" + ("1" + "0".repeat(38) + "1\n").repeat(37) + wall);
        Function<String, Object> last = scene -> Map.of(
                "width",
                16,
                "height",
                12,
                "shots",
                IntStream.rangeClosed(0, 40)
                        .mapToObj(n -> Map.of(
                                "scene",
                                n < 40 ? hall : scene,
                                "random",
                                Map.of("count", 1, "minDepth", 4.0 - n / 100.0)))
                        .toList());

        assertThat(api.send("POST", Farm.JOBS, last.apply(farm.scene(header + "111\n1N1\n111\n")))
                        .problem(422)
                        .at("/errors/0/field")
                        .asText())
                .isEqualTo("shots[40].random.minDepth");
        // A closet in a large map is not among those that are tried at once.
        String hidden = farm.scene(header + wall + "1N" + "1".repeat(38) + "\n" + wall.repeat(60));
        assertThat(farm.ended(farm.submit(last.apply(hidden)))
                        .at("/errors/0/message")
                        .asText())
                .contains("shots[40].random.minDepth", "3.6 cells deep");
    }
}
