package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class GamesPageTest extends ConsoleTask {
    private static final String GAMES = "/v1/rogue/games";

    @Test
    void anAmuletGameIsPlayedSteppedBackForkedWonAndReplayed() {
        visitAs(USER_KEY, "/#/games");
        BROWSER.press("Amulet");
        BROWSER.enter("seed", "5", Keys.ENTER);
        BROWSER.see("h1", "Amulet");
        String original = shownId();

        BROWSER.type("w", Keys.ARROW_LEFT, "?");
        BROWSER.see(".message", "6 to go: up, up, right");
        BROWSER.driver().navigate().refresh();
        BROWSER.see(".message", "6 to go");
        BROWSER.type("[");
        BROWSER.see(".message", "how turn 1 stood");
        BROWSER.press("Fork here");
        BROWSER.see("[aria-label=Game]", "Forked from");
        BROWSER.type("wwddd");

        BROWSER.see(".message", "Won: 6 turns, best 6");
        BROWSER.find("[aria-label=Replay] .screen img");
        assertThat(API.get(GAMES + "/" + original).get("turn").asInt()).isEqualTo(2);
    }

    @Test
    void anAdventureIsPlayedByTypingAndByPressing() {
        String world = "{'rooms': ['BYK','Z','','','','','','','',''], 'recipes': ['YZJ'], 'capacity': 3}";
        visitAs(
                USER_KEY,
                "/#/games/adventure/"
                        + API.post("/v1/adventure/games", "{'world': " + world + "}")
                                .get("id")
                                .asText());

        BROWSER.press("Take over");
        BROWSER.enter("command", "go 9", Keys.ENTER);
        BROWSER.see(".message", "needs its key, J");
        BROWSER.type("take b", Keys.ENTER, "PY", Keys.ENTER, "G1", Keys.ENTER, "?");
        BROWSER.see(".message", "3 to go: take Z, combine Y Z, go 9");
        assertThat(BROWSER.find(".hinted").getAccessibleName()).isEqualTo("Take Z");
        assertThat(BROWSER.fitsOnAPhone("adventureHint")).isTrue();
        BROWSER.press("Z");
        BROWSER.press("Y + Z → J");
        BROWSER.press(By.cssSelector("[aria-label='Go to room 9']:enabled"));

        BROWSER.see(".message", "Won: 7 turns, best 6");
        BROWSER.see("#curl", "\"commands\":\\[\"G9\"]");
    }

    @Test
    void aPlayerWatchesAQuestLiveWithNoSeedOrHint() {
        String id = API.post(GAMES, "{'mode': 'quest', 'seed': 3}").get("id").asText();
        visitAs(PLAYER_KEY, "/#/games/rogue/" + id);
        BROWSER.see(".board", "Find the stairs down");

        API.post(GAMES + "/" + id + "/commands", "{'commands': ['up', 'down'], 'note': 'First I look <b>around</b>.'}");
        BROWSER.see(".transcript", "(?s)up.*, down.*First I look <b>around</b>");
        API.post(
                GAMES + "/" + id + "/commands",
                Map.of("commands", API.get(GAMES + "/" + id + "/hint").get("commands")));

        BROWSER.see(".message", "Won");
        assertThat(BROWSER.find("body").getText()).doesNotContain("Seed", "Fork", "Jobs");
    }

    @Test
    void aWalkersMapAndTagsStayText() {
        API.post("/v1/adventure/games", "{'generate': {'seed': 1}}");
        API.post(GAMES, Map.of("mode", "walker", "map", "<b>p</b>\n#  #", "tags", List.of("<i>tag</i>")));
        visitAs(USER_KEY, "/#/games");
        BROWSER.see("tbody tr", "<i>tag</i>");
        BROWSER.see("[aria-label=Adventures]", "Adventure \\w{8}");

        BROWSER.press(By.cssSelector("tbody a"));
        BROWSER.see(".board", "3, 0");
        BROWSER.press("Take over");
        BROWSER.type("du");

        BROWSER.see(".board", "3, -1 \\(off the map\\)");
    }

    @Test
    void aGameIsChangedOnlyAsOftenAndWhereItWasAskedTo() {
        String id =
                API.post(GAMES, Map.of("mode", "walker", "map", "p")).get("id").asText();
        visitAs(USER_KEY, "/#/games/rogue/" + id);
        var network = new Network(BROWSER);
        BROWSER.see("[aria-label=Board]", "You are watching");
        BROWSER.type(Keys.ARROW_LEFT);
        BROWSER.see("[aria-label=Board]", "Take over to play");
        assertThat(network.keysOf("POST")).isEmpty();

        BROWSER.press("Take over");
        BROWSER.clickFast(".pad [aria-label=right]", 2);
        BROWSER.type("d");
        BROWSER.see(".board", "2, 1");
        assertThat(network.keysOf("POST")).hasSize(3).doesNotContain("").doesNotHaveDuplicates();

        network.cut("GET");
        network.loseReplies("POST");
        BROWSER.type("d");
        BROWSER.see("[aria-label=Board]", "cannot be reached");
        network.restore("POST");
        BROWSER.type("d");
        BROWSER.see(".board", "2, 2");
        assertThat(API.get(GAMES + "/" + id).get("turn").asInt()).isEqualTo(4);

        BROWSER.type("[");
        BROWSER.see("[aria-label=Board]", "cannot be reached");
        network.mend();
        BROWSER.pressAndAnswer("Resign", false);
        BROWSER.press("Fork here");
        BROWSER.see("[aria-label=Game]", "Forked from");
        assertThat(API.get(GAMES + "/" + shownId()).get("forkedAtTurn").asInt()).isEqualTo(4);
        assertThat(API.get(GAMES + "/" + id).get("status").asText()).isEqualTo("playing");

        API.post(GAMES + "/" + shownId() + "/commands", "{'commands': ['up']}");
        BROWSER.see("[aria-label=Board]", "You are watching");
    }
}
