package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Contest;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class ContestsPageTest extends ConsoleTask {
    @Test
    void aContestIsMadeEnteredFollowedComparedClosedAndDownloaded() {
        visitAs(USER_KEY, "/#/contests");
        BROWSER.choose("suite", "smoke-1");
        BROWSER.enter("name", "The <b>cup</b>", Keys.ENTER);
        BROWSER.see("h1", "The <b>cup</b> open");
        String id = shownId();
        var contest = new Contest(API, "/v1/contests/" + id);

        BROWSER.enter("entrant", "Ann", Keys.ENTER);
        BROWSER.press("Copy the key");
        String key = BROWSER.find(".secret").getText();
        assertThat(BROWSER.run("return String(getSelection())")).isEqualTo(key);
        Api withKey = API.withKey(key);
        JsonNode entry = withKey.get("/v1/contests/entry");
        var ann = new Contest.Entrant(
                withKey,
                entry.path("id").asText(),
                "",
                key,
                entry.path("games").asText().replaceAll("/games$", ""));
        Contest.Entrant bob = contest.enter("Bob");
        IntStream.range(0, 6).forEach(ann::win);
        bob.win(0);
        bob.deal(1);

        BROWSER.see(".leaderboard", "(?s)Ann.*6 won.*0\\.600.*Bob.*0\\.100.*oracle");
        assertThat(BROWSER.find(".leaderboard circle").getDomAttribute("cx")).isEqualTo("60.00%");
        assertThat(BROWSER.find(".leaderboard .span").getDomAttribute("x1"))
                .startsWith((int) (100
                                * contest.leaderboard()
                                        .at("/items/0/interval/0")
                                        .asDouble()) + ".");
        BROWSER.find(".cell.playing");
        assertThat(BROWSER.fitsOnAPhone("openContest")).isTrue();

        BROWSER.press("Full screen");
        BROWSER.await("the key to be hidden", () -> !BROWSER.find(".secret").isDisplayed());
        BROWSER.photograph("projector");
        BROWSER.run("document.exitFullscreen()");

        BROWSER.press(By.cssSelector(".cell.won[title^='Ann, game 1 ']"));
        BROWSER.see(".side", "won");
        BROWSER.see(".side + .side", "playing");
        BROWSER.see("main", "5, 0, 5");
        BROWSER.find("[aria-label=Turn]").sendKeys(Keys.HOME);
        BROWSER.see(".side", "0 of [1-9]");
        assertThat(BROWSER.fitsOnAPhone("sideBySide")).isTrue();
        BROWSER.find("[name=index]").sendKeys(Keys.UP, Keys.UP);
        BROWSER.see("h1", "game 3");
        BROWSER.see(".side + .side", "has not begun");
        assertThat(BROWSER.find(":focus").getDomAttribute("name")).isEqualTo("index");

        BROWSER.press("The <b>cup</b>");
        BROWSER.pressAndAnswer("Close", true);
        BROWSER.see("h1", "closed");
        BROWSER.press("Download the bundle");
        assertThat(BROWSER.downloaded("contest-" + id + ".jsonl")).content().contains("\"secret\"", bob.id());

        BROWSER.go("#/contests");
        BROWSER.see("table", "(?s)The <b>cup</b>.*closed");
    }
}
