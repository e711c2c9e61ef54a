package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Replica;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInfo;
import org.openqa.selenium.Keys;

/**
 * A task done in the console. All share one browser and one stack, which has keys, so that every request, picture and
 * stream has to get in by the cookie. Each must end on a page that has had no script error, and that fits a phone.
 */
@Tag("external")
abstract class ConsoleTask {
    static final String USER_KEY = "the-key-of-the-organiser";
    static final String PLAYER_KEY = "the-key-of-the-contestant";
    static final String ADMIN_KEY = "the-key-of-the-administrator";
    static final String RIVAL_KEY = "the-key-of-the-other-organiser";

    /** All that the other organiser may store is one BMP of 200 × 200. */
    private static final int RIVALS_BYTES = 54 + 3 * 200 * 200;

    static final Path KEYS = Path.of("target", "keys").toAbsolutePath();
    static final Stack STACK = startStack();
    static final Api API = STACK.api().withKey(USER_KEY);
    static final Farm FARM = new Farm(API);
    static final Chromium BROWSER = new Chromium();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(BROWSER::close));
    }

    private static Stack startStack() {
        writeKeys();
        Map<String, String> settings = Map.of(
                "YENDOR_WEBHOOKS_HOSTS",
                "127.0.0.1",
                "YENDOR_LIMITS_PER_OWNER",
                "club-rival:stored-frame-bytes=" + RIVALS_BYTES);
        return new Stack(settings, "--api-keys", KEYS.toString()).up();
    }

    /** Replaces the keys file with the usual lines and these. */
    static void writeKeys(String... more) {
        Stream<String> usual = Stream.of(
                "club:" + USER_KEY,
                "club:" + PLAYER_KEY + ":player",
                "club-root:" + ADMIN_KEY + ":admin",
                "club-rival:" + RIVAL_KEY);
        Scratch.call(() -> Files.move(
                Files.write(
                        KEYS.resolveSibling("next-keys"),
                        Stream.concat(usual, Stream.of(more)).toList()),
                KEYS,
                StandardCopyOption.ATOMIC_MOVE));
    }

    /** Adds a user's key to the file, and gives a client once the gateway takes it. */
    static Api addKey(String owner, String key) {
        writeKeys(owner + ":" + key);
        Api client = API.withKey(key);
        Scratch.until(
                "the new key", 60, () -> client.send("GET", "/v1/session", null).status() == 200);
        return client;
    }

    /** One more gateway, in front of the stack's services unless its own settings name others. */
    static Replica gateway(Map<String, String> own) {
        Map<String, String> settings = new HashMap<>(Map.of("YENDOR_SECURITY_KEYS_FILE", KEYS.toString()));
        for (String service : List.of("adventure", "rogue", "intcode", "render", "contest")) {
            settings.put(
                    "YENDOR_SERVICES_" + service.toUpperCase(Locale.ROOT),
                    STACK.direct(service + "-service").url());
        }
        settings.putAll(own);
        return new Replica(STACK, "gateway", settings);
    }

    /** Opens an address such as {@code /#/games} with nobody signed in, and no drafts. */
    static void visit(String address) {
        BROWSER.driver().get("about:blank");
        BROWSER.driver()
                .executeCdpCommand(
                        "Storage.clearDataForOrigin", Map.of("origin", API.url(), "storageTypes", "cookies,indexeddb"));
        BROWSER.driver().get(API.url() + address);
        BROWSER.driver().executeScript("sessionStorage.clear()");
    }

    static void visitAs(String key, String address) {
        visit(address);
        BROWSER.enter("key", key, Keys.ENTER);
        BROWSER.see("#account", "club");
    }

    /** The id at the end of a path. */
    static String idOf(String path) {
        return path.replaceAll(".*/", "");
    }

    /** The id at the end of the page's address. */
    static String shownId() {
        return idOf(BROWSER.driver().getCurrentUrl());
    }

    @AfterEach
    void thePageIsSound(TestInfo test) {
        assertThat(BROWSER.fitsOnAPhone(test.getTestMethod().orElseThrow().getName()))
                .as("fits on a phone")
                .isTrue();
        assertThat(BROWSER.errors()).isEmpty();
    }
}
