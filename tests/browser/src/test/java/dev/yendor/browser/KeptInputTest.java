package dev.yendor.browser;

import static dev.yendor.browser.SceneFiles.SCENE;
import static dev.yendor.browser.SceneFiles.VERDICT;
import static dev.yendor.browser.SceneFiles.texture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** What a user gives a page is not lost, and a failure is blamed on its real cause. */
class KeptInputTest extends ConsoleTask {
    private static final String MACHINES = "/v1/intcode/machines";

    @Test
    void droppedFilesOutliveBeingSavedAgainOnDisk(@TempDir Path folder) throws IOException {
        Path cub = Files.writeString(folder.resolve("hall.cub"), SCENE);
        Path wall = Files.write(Files.createDirectory(folder.resolve("art")).resolve("wall.png"), texture());
        visitAs(USER_KEY, "/#/scenes");
        BROWSER.find("[name=folder]").sendKeys(folder.toString());
        BROWSER.see("#curl", "wall.png");
        BROWSER.see(VERDICT, "^valid");

        Files.writeString(wall, "saved again");
        Files.writeString(cub, "and so was this");
        BROWSER.press("Check");
        BROWSER.see(VERDICT, "^valid");
        BROWSER.driver().navigate().refresh();

        BROWSER.see(VERDICT, "^valid");
        assertThat(BROWSER.valueOf("cub")).isEqualTo(SCENE);
        var network = new Network(BROWSER);
        network.cut("POST");
        BROWSER.press("Check");
        BROWSER.see("[aria-label=Scene]", "broke off, though the server is up");
        network.cut("GET");
        BROWSER.press("Check");
        BROWSER.see("[aria-label=Scene]", "cannot be reached");
    }

    @Test
    void everyClickAndKeyIsAMoveAndAFullQueueLeavesOutOnlyItsEnd() {
        visitAs(USER_KEY, "/#/games");
        BROWSER.press("Walker");
        BROWSER.enter("map", "p");
        BROWSER.press("Start");
        BROWSER.clickFast(".pad [aria-label=right]", 6);
        BROWSER.type("DD");
        BROWSER.see(".board", "6, 2");

        var network = new Network(BROWSER);
        network.hold("POST");
        String pressKeys = "for (const key of arguments[0]) dispatchEvent(new KeyboardEvent('keydown', {key}))";
        BROWSER.run(pressKeys, "r".repeat(256) + "ddd");
        network.awaitHeld();
        network.mend();
        network.hold("POST");
        network.release();
        network.awaitHeld();
        BROWSER.run(pressKeys, "u");
        network.mend();
        network.release();

        BROWSER.see(".board", "262, 2");
        BROWSER.see(".message", "the last 4 moves, as at most 256 can wait");
    }

    @Test
    void theStepperOutlivesAReloadFollowsItsOutputAndLeavesNoMachine() {
        Api rival = API.withKey(RIVAL_KEY);
        visitAs(RIVAL_KEY, "/#/intcode");
        BROWSER.see("pre.output", "^9592$");
        BROWSER.paste("source", "104,1,".repeat(40) + "104,2,104,3,104,4,99");
        BROWSER.press("Step through");
        BROWSER.find(".listing [value='80']").sendKeys(Keys.SPACE);
        BROWSER.press("Continue");
        BROWSER.see("[aria-label=Result] .badge", "breakpoint");

        BROWSER.driver().navigate().refresh();
        assertThat(BROWSER.find(".listing [value='80']").isSelected()).isTrue();
        BROWSER.doubleClick("[aria-label=Result] .primary");
        BROWSER.see("pre.output", "^(1\n){40}2\n3$");
        assertThat(BROWSER.run(
                        "const [pre] = arguments; return pre.scrollTop > 0 && pre.scrollTop + pre.clientHeight >= pre.scrollHeight - 1",
                        BROWSER.find("pre.output")))
                .isEqualTo(true);
        BROWSER.press("Continue");
        BROWSER.see("[aria-label=Result] .badge", "halted");
        BROWSER.find("[aria-label=Result] :focus");
        assertThat(BROWSER.fitsOnAPhone("stepper")).isTrue();
        assertThat(rival.get(MACHINES).path("items")).hasSize(1);

        BROWSER.press("End");
        BROWSER.await(
                "the machine to go", () -> rival.get(MACHINES).path("items").isEmpty());
    }
}
