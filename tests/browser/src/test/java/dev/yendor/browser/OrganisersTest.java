package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Contest;
import dev.yendor.harness.Scratch;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Contests on a server that two organisers and an admin share. */
class OrganisersTest extends ConsoleTask {
    private static final String LONG_NAME = "a-model-with-a-long-name-2031-01-31-instruct-large";

    private static void pressNamed(String label) {
        BROWSER.press(By.cssSelector("[aria-label='" + label + "']:not([aria-busy])"));
    }

    private static int statusFor(String key) {
        return API.withKey(key).send("GET", "/v1/contests/entry", null).status();
    }

    @Test
    void onlyAKeyThatWorksIsOffered() {
        Contest contest = Contest.ofAmulets(API, 2);
        visitAs(USER_KEY, "/#/contests/" + idOf(contest.path()));
        BROWSER.enter("entrant", "Ann", Keys.ENTER);
        String first = BROWSER.find(".secret").getText();

        BROWSER.answer(true, () -> pressNamed("New key for Ann"));
        BROWSER.await("another key", () -> !BROWSER.find(".secret").getText().equals(first));
        assertThat(BROWSER.driver().findElements(By.cssSelector(".secret"))).hasSize(1);
        String second = BROWSER.find(".secret").getText();
        assertThat(List.of(statusFor(first), statusFor(second))).containsExactly(401, 200);

        API.post(
                contest.path() + "/entries/"
                        + API.get(contest.path() + "/entries").at("/items/0/id").asText() + "/key",
                null);
        BROWSER.see("[aria-label=Entries]", "The key of Ann that was shown here no longer works");
        BROWSER.awaitNo(".secret");
    }

    @Test
    void eachOrganiserSeesOnlyTheirOwnAndAnAdminCanStopButNotAdd() {
        Contest ours = Contest.create(API, "{'name': 'Our cup', 'suite': 'smoke-1'}");
        Contest theirs = Contest.create(API.withKey(RIVAL_KEY), "{'name': 'Their cup', 'suite': 'smoke-1'}");
        Contest.Entrant bob = theirs.enter("Bob");
        visitAs(RIVAL_KEY, "/#/contests");
        BROWSER.see("table", "Their cup");
        assertThat(BROWSER.find("table").getText()).doesNotContain("Our cup");
        BROWSER.go("#/contests/" + idOf(ours.path()));
        BROWSER.see("main", "There is no contest");

        visitAs(ADMIN_KEY, "/#/contests");
        BROWSER.choose("owner", "club-rival");
        BROWSER.press("Their cup");
        assertThat(BROWSER.answer(true, () -> pressNamed("Withdraw Bob"))).contains("Bob");
        BROWSER.see("[aria-label=Entries]", "Bob withdrawn");
        assertThat(BROWSER.find("main").getText()).doesNotContain("New key", "Add the entry");
        Scratch.until("Bob's key to stop", 60, () -> statusFor(bob.key()) == 401);
        BROWSER.pressAndAnswer("Close", true);
        BROWSER.see("h1", "Their cup closed");
        assertThat(API.get(ours.path()).path("status").asText()).isEqualTo("open");
    }

    @Test
    void aModelsWholeNameItsProgressAndItsRepliesAreShown() {
        Contest contest = Contest.ofAmulets(API, 1);
        Contest.Entrant model = contest.enter(LONG_NAME);
        contest.enter("Bob").win(0);
        String game = model.deal(0);
        String away = model.wayToTheAmulet(game).get(0).equals("left") ? "right" : "left";
        Map<String, Integer> usage = Map.of("inputTokens", 1410, "outputTokens", 12);
        model.api()
                .post(
                        game + "/commands",
                        Map.of("commands", List.of(away), "note", "I go <b>this</b> way.", "usage", usage));
        contest.close();
        visitAs(USER_KEY, "/#/contests/" + idOf(contest.path()));

        BROWSER.see(".leaderboard", "(?s)Bob.*progress 1\\.00.*" + LONG_NAME + ".*progress 0\\.00");
        assertThat(BROWSER.find(".leaderboard .progress").getDomAttribute("cx")).isEqualTo("100.00%");
        assertThat(
                        BROWSER.holds(
                                "[...document.querySelectorAll('.who strong')].every((name) => name.scrollWidth <= name.clientWidth)"))
                .isTrue();
        assertThat(BROWSER.fitsOnAPhone("closedContest")).isTrue();

        BROWSER.press(By.cssSelector(".cell.lost"));
        BROWSER.see(".transcript li", "(?s)" + away + ".*1,410 tokens in.*I go <b>this</b> way");
        BROWSER.see(".side", "Progress\\s0\\.00");
        BROWSER.see("[aria-label='Over all games']", "in progress\\s-1\\.000");
    }
}
