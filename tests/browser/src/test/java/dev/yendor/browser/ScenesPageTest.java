package dev.yendor.browser;

import static dev.yendor.browser.SceneFiles.PLAIN;
import static dev.yendor.browser.SceneFiles.SCENE;
import static dev.yendor.browser.SceneFiles.VERDICT;
import static dev.yendor.browser.SceneFiles.texture;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class ScenesPageTest extends ConsoleTask {
    private static final String SCENES = "/v1/render/scenes";

    @Test
    void aFaultIsMarkedOnItsLineAndOnTheMapAsItIsTyped() {
        visitAs(USER_KEY, "/#/scenes");
        BROWSER.find("[aria-label=Preview] .screen img");

        BROWSER.enter("cub", SCENE.replace("1N01", "1N00"));

        BROWSER.see(".findings", "line 9, column 4.*map-open");
        BROWSER.find(".lines > .error:nth-child(9) mark");
        BROWSER.find(".plan .ring.error[cx='3.5'][cy='1.5']");
        BROWSER.type(Keys.UP, Keys.UP, Keys.END, Keys.BACK_SPACE, "1");
        BROWSER.see(".findings", "^line 1.*texture-missing$");
        BROWSER.see(VERDICT, "invalid");

        BROWSER.paste("cub", PLAIN.replace("1N01", "1ND1"));
        BROWSER.see(".findings", "if you tick \"Lenient\"");
        BROWSER.find("[name=lenient]").click();
        BROWSER.see(".findings", "'D' is read as a door");
        BROWSER.see(VERDICT, "^valid");

        new Network(BROWSER).cut("/v1");
        BROWSER.paste("cub", PLAIN);
        BROWSER.see(VERDICT, "not checked");
    }

    @Test
    void aFolderIsUploadedWithOnlyTheFilesItsSceneNames(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("hall.cub"), SCENE.replace("\n", "\r\n"), StandardCharsets.UTF_16);
        Files.writeString(folder.resolve("Makefile"), "all:");
        Files.write(Files.createDirectory(folder.resolve("art")).resolve("wall.png"), texture());
        visitAs(USER_KEY, "/#/scenes");
        BROWSER.find("[aria-label=Preview] .screen img");

        BROWSER.find("[name=folder]").sendKeys(folder.toString());
        BROWSER.see("#curl", "hall.cub");
        BROWSER.press("Store");

        BROWSER.see("[aria-label='Stored scenes'] tbody tr", "hall.cub");
        assertThat(BROWSER.find("#curl").getText()).contains("art/wall.png").doesNotContain("Makefile");
        String id = API.get("/v1/render/scenes").at("/items/0/id").asText();

        BROWSER.press("Example");
        BROWSER.go("#/scenes/" + id);
        BROWSER.press("Download");
        try (var zip = new ZipFile(BROWSER.downloaded(id + ".zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .containsExactlyInAnyOrder(
                            folder.getFileName() + "/hall.cub", folder.getFileName() + "/art/wall.png");
        }
        BROWSER.press("Edit");
        BROWSER.see(VERDICT, "^valid");
        assertThat(BROWSER.valueOf("cub")).isEqualTo(SCENE);
    }

    @Test
    void aZipIsUploadedAsItIsAndItsScenesAreListed(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("cellar.zip");
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int n = 1; n <= 45; n++) {
                zip.putNextEntry(new ZipEntry("maps/%02d.cub".formatted(n)));
                zip.write(SCENE.getBytes(UTF_8));
            }
            zip.putNextEntry(new ZipEntry("art/wall.png"));
            zip.write(texture());
        }
        visitAs(USER_KEY, "/#/scenes");
        BROWSER.find("[aria-label=Preview] .screen img");

        BROWSER.find("[name=files]").sendKeys(file.toString());
        BROWSER.see("[aria-label=Scene]", "Scene in cellar.zip");
        BROWSER.choose("entry", "maps/45.cub");
        BROWSER.see("#curl", "45.cub");
        BROWSER.driver().navigate().refresh();
        BROWSER.see(VERDICT, "^valid");
        BROWSER.press("Store");

        BROWSER.see("[aria-label='Stored scenes'] tbody tr", "maps/45.cub");
    }

    @Test
    void lookingStoresNothingAndEditsOutlivePlaying() {
        String tall = "BONUS\nR 200 400\nWALL # builtin:moss\n" + PLAIN.replace("1111\n1N01", "####\n#N01");
        JsonNode before = API.get(SCENES);
        visitAs(USER_KEY, "/#/jobs");
        BROWSER.see("[name=scene]", "The example");
        BROWSER.press("Scenes");
        BROWSER.find("[aria-label=Preview] .screen img");

        BROWSER.paste("cub", tall.replace("#N01", "#N00"));
        BROWSER.find(".plan .ring.error[cx='3.5'][cy='1.5']");
        assertThat(BROWSER.find(".plan .wall").getDomAttribute("d")).startsWith("M0 0H4");
        BROWSER.paste("cub", tall);
        BROWSER.find("[aria-label=Map] .screen img");
        WebElement picture = BROWSER.find("[aria-label=Preview] .screen img");
        assertThat(picture.getDomProperty("naturalWidth") + " " + picture.getDomProperty("naturalHeight"))
                .isEqualTo("200 400");
        assertThat(API.get(SCENES)).isEqualTo(before);

        BROWSER.press("Play");
        BROWSER.see("#status", "health");
        BROWSER.open(API.url() + "/#/scenes");
        BROWSER.see(VERDICT, "^valid");
        assertThat(BROWSER.valueOf("cub")).isEqualTo(tall);
    }

    @Test
    void aLaterLevelsFaultIsShownInItsFileAndASlowReplyIsDropped(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.cub"), "BONUS\nNEXT b.cub\n" + PLAIN);
        Files.writeString(folder.resolve("b.cub"), "BONUS\n" + "\n".repeat(80) + PLAIN.replace("1N01", "1N00"));
        Files.writeString(folder.resolve("c.cub"), PLAIN);
        visitAs(USER_KEY, "/#/scenes");
        BROWSER.see(VERDICT, "^valid");
        var network = new Network(BROWSER);

        BROWSER.find("[name=folder]").sendKeys(folder.toString());
        BROWSER.see(".findings", "b.cub: line 90");
        BROWSER.find(".lines > .error:nth-child(90)");
        assertThat(BROWSER.valueOf("level")).endsWith("b.cub");
        assertThat(BROWSER.holds("document.querySelector('[name=cub]').scrollTop > 1000"))
                .isTrue();

        network.hold("check.*a\\.cub");
        BROWSER.paste("cub", "an edit");
        network.awaitHeld();
        BROWSER.choose("entry", folder.getFileName() + "/c.cub");
        BROWSER.see(VERDICT, "^valid");
        network.release();
        BROWSER.find("[aria-label=Preview] .screen img");
        assertThat(BROWSER.find("[aria-label=Scene]").getText()).doesNotContain("invalid", "line ");

        BROWSER.choose("entry", folder.getFileName() + "/b.cub");
        BROWSER.await("the edit", () -> BROWSER.valueOf("cub").equals("an edit"));
    }

    @Test
    void deletingAPagesLastRowShowsThePageBefore() {
        Api admin = API.withKey(ADMIN_KEY).with("Content-Type", "text/plain");
        IntStream.range(0, 11)
                .forEach(n ->
                        admin.post(SCENES, PLAIN.replace("9,9,9", "9,9," + n).getBytes(UTF_8)));
        visitAs(ADMIN_KEY, "/#/scenes");
        BROWSER.press("Older");
        BROWSER.find("tbody tr:only-child");

        BROWSER.pressAndAnswer("Delete", true);

        BROWSER.find("tbody tr:nth-child(10)");
    }
}
