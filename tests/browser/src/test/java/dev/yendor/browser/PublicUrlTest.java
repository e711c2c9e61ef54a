package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Api;
import dev.yendor.harness.Replica;
import dev.yendor.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The API, Swagger UI and the console under a path, behind nginx. */
class PublicUrlTest extends ConsoleTask {
    private static final String PATH = "/tools/yendor";

    private final int port = Scratch.ports();
    private final String site = "http://127.0.0.1:" + port + PATH;

    @Test
    void everythingWorksUnderThePathAndNothingIsAskedForOutsideIt(@TempDir Path folder) throws IOException {
        try (Replica gateway = gateway(Map.of("YENDOR_PUBLIC_URL", site))) {
            Process nginx = startNginx(folder, gateway.ready());
            try {
                Scratch.until(
                        "nginx", 30, () -> new Api(site).send("GET", "/", null).status() == 200);
                useTheApi(new Api(site).withKey(USER_KEY));
                useTheApi(new Api("http://127.0.0.1:" + (port + 1) + PATH).withKey(USER_KEY));
                useTheConsole();
                assertThat(Files.readAllLines(folder.resolve("access.log")))
                        .allMatch(line -> line.matches(".*\"[A-Z]+ (" + PATH + "|/favicon.ico).*"));
            } finally {
                BROWSER.driver().manage().deleteAllCookies();
                nginx.destroy();
            }
        }
    }

    private void useTheApi(Api api) {
        assertThat(api.send("POST", "/v1/rogue/games", "{'mode': 'amulet'}")
                        .expect(201)
                        .header("Location"))
                .startsWith(PATH + "/v1/rogue/games/");
        assertThat(api.get("/v1/rogue/games?limit=1").path("items")).hasSize(1);
        assertThat(api.get("/q/openapi?format=json").at("/servers/0/url").asText())
                .isEqualTo(site);
        assertThat(api.send("GET", "/q/swagger-ui", null).header("Location")).endsWith(PATH + "/q/swagger-ui/");
    }

    private void useTheConsole() {
        visit("/");
        BROWSER.open(site + "/q/swagger-ui/");
        BROWSER.see("#swagger-ui", "/v1/render/jobs");

        BROWSER.open(site + "/#/scenes");
        BROWSER.enter("key", USER_KEY, Keys.ENTER);
        BROWSER.see("#account", "club");
        assertThat(BROWSER.driver().manage().getCookieNamed("yendor_session").getPath())
                .isEqualTo(PATH + "/");
        BROWSER.press("Play");
        BROWSER.see("#start", "Play");

        BROWSER.open(site + "/#/intcode");
        BROWSER.press("Run");
        BROWSER.see("#page", "halted|Halted");

        BROWSER.go("#/games");
        BROWSER.press("Amulet");
        BROWSER.enter("seed", "5", Keys.ENTER);
        BROWSER.see("h1", "Amulet");
        BROWSER.type("wwwddd");
        BROWSER.see(".message", "Won: 6 turns");
        BROWSER.see("#curl", site + "/v1/");
    }

    private Process startNginx(Path folder, Api gateway) throws IOException {
        String sites = Files.readString(Scratch.project().resolve("tests/browser/src/test/resources/nginx.conf"))
                .replace("PUBLIC_PORT", String.valueOf(port))
                .replace("PLAIN_PORT", String.valueOf(port + 1))
                .replace("GATEWAY", gateway.url());
        Path file = Files.writeString(folder.resolve("nginx.conf"), sites);
        return new ProcessBuilder("/usr/sbin/nginx", "-e", "stderr", "-p", folder.toString(), "-c", file.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("nginx.log").toFile())
                .start();
    }
}
