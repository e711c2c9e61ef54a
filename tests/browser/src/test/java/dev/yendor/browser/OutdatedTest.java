package dev.yendor.browser;

import static dev.yendor.browser.SceneFiles.PLAIN;
import static dev.yendor.browser.SceneFiles.VERDICT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Nothing stays on a page once what it was about has changed. */
class OutdatedTest extends ConsoleTask {
    private static final String STALE = "[aria-label=Result] .stale";

    @Test
    void anotherProgramDimsTheAnswersUntilItIsUndone() {
        visitAs(USER_KEY, "/#/intcode");
        BROWSER.press("Camera view");
        BROWSER.see("[aria-label=Result]", "solved");
        String solved = BROWSER.valueOf("source");

        BROWSER.paste("source", "104,1,99");
        BROWSER.see(STALE, "solved");
        BROWSER.see("[aria-label=Result]", "from before you changed the program");
        assertThat(BROWSER.fitsOnAPhone("outdatedResult")).isTrue();

        BROWSER.paste("source", solved);
        BROWSER.awaitNo(STALE);
    }

    @Test
    void aRefusalGoesWhenTheSceneIsMendedAndOptionsStayWithTheirProject(@TempDir Path folder) throws IOException {
        String open = PLAIN.replace("1N01", "1N00");
        visitAs(USER_KEY, "/#/scenes");
        BROWSER.see(VERDICT, "^valid");
        BROWSER.paste("cub", open);
        BROWSER.press("Play");
        BROWSER.see(".notices .bad", "the map is open");
        BROWSER.paste("cub", PLAIN);
        BROWSER.see(VERDICT, "^valid");
        BROWSER.awaitNo("main .notice.bad");

        BROWSER.press("Lenient");
        BROWSER.find("[aria-label=Turn]").sendKeys(Keys.END);
        Path other = Files.writeString(folder.resolve("open.cub"), open);
        BROWSER.answer(true, () -> BROWSER.find("[name=files]").sendKeys(other.toString()));
        BROWSER.see(VERDICT, "^invalid");
        assertThat(BROWSER.find("[name=lenient]").isSelected()).isFalse();
        BROWSER.press("Example");
        assertThat(BROWSER.find("[aria-label=Turn]").getDomProperty("value")).isEqualTo("0");
    }

    @Test
    void anOutageIsPutInThePastWhenItsServiceIsBack() {
        visitAs(USER_KEY, "/");
        var network = new Network(BROWSER);
        network.alter("/v1/stats", """
                body.parts.find(({name}) => /render/.test(name)).state = 'down';
                body.services.find(({name}) => /render/.test(name)).up = false
                """);
        network.refuse("/v1/render", "The render service is not available. Try again shortly.");
        BROWSER.see(".services", "Render service: down");
        BROWSER.press("Run a sample load");
        BROWSER.see("main .notice.bad", "render service is not available");

        network.mend();

        BROWSER.see(".notice.past", "the render service is back");
        assertThat(BROWSER.find("main").getText()).doesNotContain("not available");
    }

    @Test
    void aFormThatCouldNotBeReadAppearsWhenItsServiceIsBack() {
        visitAs(USER_KEY, "/#/games");
        var network = new Network(BROWSER);
        network.refuse("/v1/contests", "The contest service is not available. Try again shortly.");
        BROWSER.go("#/contests");
        BROWSER.see("[aria-label='New contest']", "not available");

        network.mend();

        BROWSER.see("[aria-label='New contest']", "Create");
    }

    @Test
    void aKeyThatIsLoweredOrWithdrawnChangesThePageAndSaysWhy() {
        String key = "the-key-of-a-passing-member";
        addKey("club", key);
        visitAs(key, "/#/intcode");

        writeKeys("club:" + key + ":reader");
        BROWSER.see(".banner", "role reader");
        BROWSER.go("#/jobs");
        BROWSER.find("[aria-label=Jobs]");
        BROWSER.awaitNo("[aria-label='New job']");

        writeKeys("club:" + key + ":player");
        BROWSER.see(".banner", "role player");
        BROWSER.see("#pages", "^Games\\sTasks$");

        writeKeys();
        BROWSER.see(".sign-in", "key was withdrawn");
        BROWSER.driver().navigate().refresh();
        BROWSER.see(".sign-in", "key was withdrawn");
    }

    @Test
    void aGameStaysYoursThroughAnotherTabALostReplyAndAReloadInMidMove() {
        visitAs(USER_KEY, "/#/games");
        BROWSER.inAnotherTab(API.url() + "/#/games", OutdatedTest::startAWalker);
        String other = API.get("/v1/rogue/games").at("/items/0/id").asText();
        startAWalker();

        var network = new Network(BROWSER);
        network.loseOneReply("POST");
        BROWSER.type("rr");
        BROWSER.see(".board", "4, 2");
        network.hold("POST");
        BROWSER.type("d");
        network.awaitHeld();
        BROWSER.driver().navigate().refresh();
        BROWSER.see(".board", "4, 3");
        BROWSER.type("l");
        BROWSER.see(".board", "3, 3");

        BROWSER.go("#/games/rogue/" + other);
        BROWSER.see(".board", "2, 2");
        assertThat(BROWSER.find("[aria-label=Board]").getText()).doesNotContain("watching");
    }

    private static void startAWalker() {
        BROWSER.press("Walker");
        BROWSER.press("Start");
        BROWSER.see(".board", "2, 2");
    }
}
