package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class PlayPageTest extends ConsoleTask {
    private static final String SCENE = """
            BONUS
            MUSIC builtin:march
            NO builtin:brick
            SO builtin:stone
            WE builtin:wood
            EA builtin:banner
            FT builtin:cobble
            SKY builtin:dusk
            ITEM $ points 100 builtin:coin
            SOLID t builtin:torch
            ENEMY g melee 20 1 builtin:goblin
            11111111
            1t0001t1
            1E$00D01
            1000t101
            1111D111
            1111g111
            11111111
            """;

    /** Counts the sounds that the page starts. */
    private static final String LISTEN = """
            window.heard = [];
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function () { heard.push(this.loop ? "music" : "effect"); start.call(this); };
            """;

    @Test
    void aSceneIsPlayedWithKeysALockedPointerAndSound() {
        String scene = FARM.scene(SCENE);
        visitAs(USER_KEY, "/");
        BROWSER.open(STACK.api().url() + "/play/?scene=" + scene);
        BROWSER.see("#status", "health 100 · score 0");
        BROWSER.driver().executeScript(LISTEN);

        BROWSER.press("Play");
        BROWSER.await("the pointer lock", () -> BROWSER.holds("document.pointerLockElement"));
        new Actions(BROWSER.driver()).keyDown("w").perform();
        BROWSER.see("#status", "score 100");
        new Actions(BROWSER.driver()).keyUp("w").perform();
        BROWSER.await(
                "music and an effect", () -> BROWSER.holds("heard.includes('music') && heard.includes('effect')"));
        assertThat(
                        BROWSER.holds(
                                "new Set(document.querySelector('canvas').getContext('2d').getImageData(0, 0, 960, 540).data).size > 100"))
                .isTrue();

        BROWSER.type(Keys.ESCAPE);
        BROWSER.see("#message", "Paused");
        BROWSER.see("#warning", "ends in (10:00|[89]:\\d\\d)");
        BROWSER.await("the pointer's release", () -> BROWSER.holds("!document.pointerLockElement"));
    }

    @Test
    void aSceneThatIsNotThereIsExplained() {
        visitAs(USER_KEY, "/");
        BROWSER.open(STACK.api().url() + "/play/?scene=nowhere");

        BROWSER.see("#message", "There is no scene nowhere");
    }

    @Test
    void aContestantsKeyMayNotOpenTheSocket() {
        visitAs(PLAYER_KEY, "/");

        assertThatThrownBy(() -> HttpClient.newHttpClient()
                        .newWebSocketBuilder()
                        .header("Authorization", "Bearer " + PLAYER_KEY)
                        .buildAsync(
                                URI.create(API.url().replace("http", "ws") + "/v1/render/play?scene=a"),
                                new WebSocket.Listener() {})
                        .join())
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refusal ->
                                assertThat(refusal.getResponse().statusCode()).isEqualTo(403));
    }

    @Test
    void aSceneIsPlayedByTouch() {
        visitAs(USER_KEY, "/");
        BROWSER.byTouch(() -> {
            BROWSER.open(API.url() + "/play/?scene=" + FARM.scene(SCENE));
            BROWSER.press("Play");

            BROWSER.whileTouching("#pad [value=forward]", () -> BROWSER.see("#status", "score 100"));

            assertThat(BROWSER.fitsOnAPhone("playByTouch")).isTrue();
        });
    }
}
