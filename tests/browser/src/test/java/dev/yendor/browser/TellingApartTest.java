package dev.yendor.browser;

import static dev.yendor.browser.SceneFiles.PLAIN;
import static dev.yendor.browser.SceneFiles.VERDICT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Scratch;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Things can be told apart, and found. */
class TellingApartTest extends ConsoleTask {
    @Test
    void aStoredSceneHasANameATimeAndAPictureAndItsRefusalMovesNoRow() {
        visitAs(USER_KEY, "/#/scenes");
        BROWSER.see(VERDICT, "^valid");
        BROWSER.press("Labels");
        BROWSER.see(".legend", "(?s)ceiling.*floor");
        BROWSER.paste("cub", PLAIN.replace("9,9,9", "7,7,7"));
        BROWSER.enter("sceneName", "The <i>cellar</i>");
        BROWSER.press("Store");
        BROWSER.see("[aria-label=Scene]", "Stored as The <i>cellar</i>");
        BROWSER.see(".card", "(?s)The <i>cellar</i>.*\\d:\\d\\d:\\d\\d");
        assertThat(BROWSER.fitsOnAPhone("storedScene")).isTrue();
        String scene = idOf(BROWSER.find(".card").getDomAttribute("href"));
        String job = FARM.random(scene, 1_000_000, 8, 8);
        API.post(job + "/pause", null);
        int top = BROWSER.find(".card").getRect().getY();

        assertThat(BROWSER.pressAndAnswer("Delete", true)).contains("The <i>cellar</i>");

        BROWSER.see(".floating", "cellar</i>.* could not be deleted at .* The unfinished job");
        assertThat(BROWSER.hasInSight(".floating")).isTrue();
        assertThat(BROWSER.find(".card").getRect().getY()).isEqualTo(top);
        BROWSER.awaitThat("document.querySelector('.card img').naturalWidth");
        assertThat(BROWSER.fitsOnAPhone("refusedDeletion")).isTrue();

        API.send("DELETE", job, null).expect(204);
        BROWSER.pressAndAnswer("Delete", true);
        BROWSER.awaitNo("main .notice");
    }

    @Test
    void anAdminFindsTheOwnersWhoHaveNoKey() {
        addKey("former", "the-key-of-a-former-member")
                .post("/v1/rogue/games", "{'mode': 'amulet', 'tags': ['left-behind']}");
        STACK.direct("rogue-service").post("/v1/rogue/games", "{'mode': 'amulet', 'tags': ['from-before-keys']}");
        writeKeys();
        Scratch.until(
                "the key to go",
                60,
                () -> !API.withKey(ADMIN_KEY)
                        .get("/v1/session/owners")
                        .toString()
                        .contains("former"));
        visitAs(ADMIN_KEY, "/#/games");

        BROWSER.see("[name=owner] [value=former]", "no key");
        BROWSER.choose("owner", "former");
        BROWSER.see("[aria-label='Rogue games']", "left-behind");
        BROWSER.choose("owner", "local");
        BROWSER.see("[aria-label='Rogue games']", "from-before-keys");
    }

    @Test
    void aTasksPictureAndPadAreBothOnAPhoneAndItsLossHasAReason() {
        String game = "/v1/render/games/"
                + API.post("/v1/render/games", "{'task': 'gather', 'seed': 3}")
                        .path("id")
                        .asText();
        visitAs(USER_KEY, "/#/tasks/" + idOf(game));
        BROWSER.press("Take over");
        BROWSER.find(".board .screen img");
        BROWSER.byTouch(() -> assertThat(BROWSER.<Boolean>onAPhone(664, () -> {
                    BROWSER.run("scrollTo(0, 0)");
                    BROWSER.photograph("taskOnAPhone");
                    return BROWSER.hasInSight(".screen") && BROWSER.hasInSight(".pad");
                }))
                .isTrue());

        API.post(game + "/commands", Map.of("commands", Collections.nCopies(250, "wait")));

        BROWSER.see(".message", "Lost: the player's health ran out");
    }
}
