package dev.yendor.browser;

import static dev.yendor.browser.SceneFiles.PLAIN;
import static dev.yendor.browser.SceneFiles.VERDICT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Contest;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The main job of each page, in the other browser. */
@Tag("external")
class FirefoxTest {
    @Test
    void theMainPagesWork() {
        Contest contest = Contest.ofAmulets(ConsoleTask.API, 2);
        contest.enter("Ann").win(0);
        try (var firefox = new Firefox()) {
            firefox.open(ConsoleTask.API.url() + "/");
            firefox.run(
                    "window.errors = []; onerror = onunhandledrejection = (error) => void errors.push(String(error.reason ?? error))");
            firefox.enter("key", ConsoleTask.USER_KEY, Keys.ENTER);
            firefox.see(".services", "Gateway: up");
            firefox.photograph("firefox-overview");

            editAScene(firefox);
            renderAJob(firefox);
            play(firefox);
            stepAProgram(firefox);

            firefox.go("#/contests/" + ConsoleTask.idOf(contest.path()));
            firefox.see(".leaderboard", "(?s)Ann.*1 won");
            firefox.press(By.cssSelector(".cell.won"));
            firefox.see(".side", "won");
            firefox.press("Usage");
            firefox.see("table", "Stored frames");
            assertThat(firefox.run("return errors")).isEqualTo(List.of());

            firefox.open(ConsoleTask.API.url() + "/#/scenes");
            firefox.see(VERDICT, "^valid");
            assertThat(firefox.valueOf("cub")).isEqualTo(PLAIN);
            firefox.press("Play");
            firefox.see("#start", "Play");
        }
    }

    private static void editAScene(Firefox firefox) {
        firefox.press("Scenes");
        firefox.see(VERDICT, "^valid");
        firefox.paste("cub", PLAIN.replace("1N01", "1N00"));
        firefox.see(".findings", "map-open");
        firefox.paste("cub", PLAIN);
        firefox.press("Depth");
        firefox.find("[aria-label=Preview] .screen canvas");
        firefox.photograph("firefox-scenes");
    }

    private static void renderAJob(Firefox firefox) {
        firefox.press("Jobs");
        firefox.enter("frames", "3", Keys.ENTER);
        firefox.see("[aria-label=Progress]", "succeeded");
        firefox.find(".screen img");
        firefox.press("Zip");
        assertThat(firefox.downloaded(ConsoleTask.idOf(firefox.driver().getCurrentUrl()) + ".zip"))
                .binaryContent()
                .startsWith('P', 'K');
        firefox.photograph("firefox-job");
    }

    private static void play(Firefox firefox) {
        firefox.press("Games");
        firefox.press("Amulet");
        firefox.enter("seed", "5", Keys.ENTER);
        firefox.see("h1", "Amulet");
        firefox.type("wwwddd");
        firefox.see(".message", "Won: 6 turns");

        firefox.press("Tasks");
        firefox.see("h1", "Tasks");
        firefox.press("Start");
        firefox.find(".board .screen img");
        firefox.doubleClick(".pad [aria-label=turn-left]");
        firefox.see("[aria-label=Game]", "Turn\\s([2-9]|\\d\\d)\\s");
    }

    private static void stepAProgram(Firefox firefox) {
        firefox.press("Intcode");
        firefox.see("pre.output", "^9592$");
        firefox.paste("source", "104,9007199254740993,99");
        firefox.press("Step through");
        firefox.press("Step");
        firefox.see("pre.output", "^9007199254740993$");
        firefox.press("End");
    }
}
