package dev.yendor.e2e;

import static dev.yendor.harness.Farm.HALL;
import static dev.yendor.harness.Farm.SCENES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Reply;
import dev.yendor.harness.Stack;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class SceneTest {
    private static final String RED = "/* XPM */\nstatic char *x[] = {\"1 1 1 1\", \"r c #FF0000\", \"r\"};\n";
    private static final String CELL =
            "NO art/red.xpm\nSO art/red.xpm\nWE art/red.xpm\nEA art/red.xpm\nF 1,2,3\nC 4,5,6\n111\n1N1\n111\n";

    private final Api api = Stack.shared().api();
    private final Api zips = api.with("Content-Type", "application/zip");
    private final Farm farm = new Farm(api);

    private static byte[] zip(String... namesAndTexts) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
                zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private BufferedImage picture(String path) throws IOException {
        return ImageIO.read(
                new ByteArrayInputStream(api.send("GET", path, null).expect(200).body()));
    }

    @Test
    void theSameFilesAreOneSceneHoweverTheyAreSent() throws IOException {
        Reply first = zips.send("POST", SCENES, zip("maps/a.cub", CELL, "art/red.xpm", RED))
                .expect(201);
        String id = first.json().path("id").asText();
        String part = "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"%s\"\r\n\r\n%s\r\n";
        byte[] form = (part.formatted("art/red.xpm", RED) + part.formatted("notes.txt", "unused")
                        + part.formatted("maps/a.cub", CELL) + "--b--\r\n")
                .getBytes(UTF_8);

        assertThat(api.with("Content-Type", "multipart/form-data; boundary=b")
                        .send("POST", SCENES, form)
                        .expect(200)
                        .json()
                        .path("id")
                        .asText())
                .isEqualTo(id);
        assertThat(first.header("Location")).isEqualTo(SCENES + "/" + id);
        assertThat(picture(SCENES + "/" + id + "/frame?width=9&height=9").getRGB(4, 4))
                .isEqualTo(0xffff0000);
        assertThat(api.send("GET", SCENES + "/" + id + "/source", null).text()).isEqualTo(CELL);

        api.send("DELETE", SCENES + "/" + id, null).expect(204);
        api.send("GET", SCENES + "/" + id, null).problem(404);
    }

    @Test
    void aSceneHasTheLatestNameThatItWasGivenAndKeepsItsId() throws IOException {
        byte[] upload = zip("named.cub", HALL);
        String id = zips.post(SCENES + "?name=Hall", upload).path("id").asText();
        assertThat(zips.post(SCENES, upload).path("name").asText()).isEqualTo("Hall");

        zips.send("POST", SCENES + "/zip?name=Great%20hall", upload).expect(200);

        assertThat(api.get(SCENES + "/" + id).path("name").asText()).isEqualTo("Great hall");
        zips.send("POST", SCENES + "?name=" + "n".repeat(101), upload).problem(422);
    }

    @Test
    void aCheckListsTheScenesOfAnUpload() throws IOException {
        assertThat(zips.post("/v1/render/previews/check", zip("b.cub", HALL, "maps/a.cub", HALL, "red.xpm", RED))
                        .path("scenes"))
                .extracting(JsonNode::asText)
                .containsExactly("b.cub", "maps/a.cub");
    }

    @Test
    void aBadUploadNamesEveryFaultAndStoresNothing() throws IOException {
        JsonNode before = api.get(SCENES + "?limit=1");
        JsonNode errors = zips.send(
                        "POST",
                        SCENES,
                        zip(
                                "a.cub",
                                CELL.replace("F 1", "F 999").replace("NO art/red.xpm", "NO /etc/passwd"),
                                "art/red.xpm",
                                RED.substring(0, 45)))
                .problem(422)
                .path("errors");
        assertThat(errors.findValuesAsText("code")).contains("bad-color", "texture-missing", "texture-unreadable");

        zips.send("POST", SCENES, Arrays.copyOf(zip("a.cub", HALL), 100)).problem(400);
        zips.send("POST", SCENES, zip("../a.cub", HALL)).problem(422);
        zips.send("POST", SCENES, zip("a.cub", HALL, "b.cub", HALL)).problem(422);
        zips.send("POST", SCENES, zip("a.cub", CELL, "art/red.xpm", RED.replace("1 1 1 1", "90000 90000 1 1")))
                .problem(422);
        assertThat(api.get(SCENES + "?limit=1")).isEqualTo(before);
    }

    @Test
    void standInsReplaceMissingTexturesWithAWarning() {
        assertThat(api.with("Content-Type", "text/plain")
                        .post(SCENES + "?standIns=true", CELL.getBytes(UTF_8))
                        .path("warnings"))
                .isNotEmpty();
    }

    @Test
    void aCheckGivesThePlaceOfAFault() {
        JsonNode report = api.with("Content-Type", "text/plain")
                .post("/v1/render/checks", CELL.replace("1N1", "1NX").getBytes(UTF_8));
        assertThat(report.path("valid").asBoolean()).isFalse();
        assertThat(report.at("/errors/0/line") + ":" + report.at("/errors/0/column"))
                .isEqualTo("8:3");
    }

    @Test
    void aSceneThatOnlyLenientReadingAcceptsIsStoredAndDrawn() throws IOException {
        Api texts = api.with("Content-Type", "text/plain");
        byte[] spaced = (HALL.replaceAll("(?m)^[ 1].*\\R?", "") + "1 1 1\n1 N 1\n1 1 1\n").getBytes(UTF_8);

        assertThat(texts.send("POST", SCENES, spaced)
                        .problem(422)
                        .at("/errors/0/message")
                        .asText())
                .contains("lenient=true");
        assertThat(texts.post("/v1/render/checks?lenient=true", spaced)
                        .path("valid")
                        .asBoolean())
                .isTrue();
        JsonNode scene = texts.post(SCENES + "?lenient=true", spaced);
        assertThat(scene.path("warnings").findValuesAsText("code")).containsExactly("lenient-spacing");
        assertThat(picture(SCENES + "/" + scene.path("id").asText() + "/frame?width=9&height=9")
                        .getWidth())
                .isEqualTo(9);
    }

    @Test
    void aSeedGivesTheSameSceneEveryTimeAndItHasAMap() throws IOException {
        String wish = "{'generate': {'seed': 5, 'width': 21, 'height': 11}}";
        String id = api.post(SCENES, wish).path("id").asText();
        assertThat(api.send("POST", SCENES, wish).expect(200).json().path("id").asText())
                .isEqualTo(id);
        BufferedImage map = picture(SCENES + "/" + id + "/map");
        assertThat(map.getWidth() * 11).isEqualTo(map.getHeight() * 21);
    }

    @Test
    void aFrameHasAnETagAndABadCameraIsRefused() {
        String frame = SCENES + "/" + farm.scene(HALL) + "/frame";
        String tag = api.send("GET", frame + "?format=jpeg", null).expect(200).header("ETag");
        api.with("If-None-Match", tag).send("GET", frame + "?format=jpeg", null).expect(304);
        api.with("If-None-Match", tag)
                .send("GET", frame + "?format=jpeg&heading=1", null)
                .expect(200);

        assertThat(api.send("GET", frame + "?x=0.5", null)
                        .problem(422)
                        .path("code")
                        .asText())
                .isEqualTo("camera-outside");
        assertThat(api.send("GET", frame + "?x=left", null)
                        .problem(400)
                        .at("/errors/0/field")
                        .asText())
                .isEqualTo("x");
        api.send("GET", frame + "?width=8193", null).problem(422);
    }

    @Test
    void theLargestFrameIsServed() {
        byte[] bmp = api.send("GET", SCENES + "/" + farm.scene(HALL) + "/frame?width=8192&height=512&format=bmp", null)
                .expect(200)
                .body();
        assertThat(bmp).hasSize(54 + 3 * 8192 * 512);
        byte[] png = api.send("GET", SCENES + "/" + farm.scene(HALL) + "/frame?width=8192&height=8192", null)
                .expect(200)
                .body();
        assertThat(ByteBuffer.wrap(png).getLong(16)).isEqualTo(8192L << 32 | 8192);
    }
}
