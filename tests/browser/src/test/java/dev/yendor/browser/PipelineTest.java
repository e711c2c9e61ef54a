package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** What a pipeline's owner does on the Jobs and Usage pages. */
class PipelineTest extends ConsoleTask {
    private static final String PROGRESS = "[aria-label=Progress]";

    @Test
    void aWebhooksCallsAreListedAndSentAgainAndALinkNeedsNoKey() throws IOException {
        var calls = new AtomicInteger();
        HttpServer receiver = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        receiver.createContext("/", exchange -> {
            exchange.sendResponseHeaders(calls.incrementAndGet() == 1 ? 500 : 204, -1);
            exchange.close();
        });
        receiver.start();
        try {
            visitAs(USER_KEY, "/#/jobs");
            BROWSER.enter("frames", "2");
            BROWSER.enter("webhook", "http://127.0.0.1:" + receiver.getAddress().getPort() + "/done", Keys.ENTER);
            BROWSER.see("[aria-label=Webhook]", "(?s)delivered.*204.*failed.*500");
            BROWSER.press("Send it again");
            BROWSER.see("[aria-label=Webhook]", "(?s)delivered.*delivered.*failed");
        } finally {
            receiver.stop(0);
        }

        BROWSER.choose("download", "Manifest");
        BROWSER.press("Make a link");
        assertThat(new Api("")
                        .get(BROWSER.find(".link").getDomProperty("textContent"))
                        .path("frames"))
                .hasSize(2);
        assertThat(BROWSER.fitsOnAPhone("webhookAndLink")).isTrue();
        BROWSER.choose("download", "Zip");
        BROWSER.awaitNo(".link");
    }

    @Test
    void theJobsThatAFilterShowsAreCancelledAndDeletedTogether() {
        Map<String, Object> shot = Map.of("scene", FARM.scene(Farm.HALL), "tour", Map.of("frames", 1_000_000));
        List<String> jobs = List.of("night", "night", "day").stream()
                .map(tag -> FARM.submit(
                        Map.of("shots", List.of(shot), "width", 8, "height", 8, "tags", List.of("bulk", tag))))
                .toList();
        jobs.forEach(job -> API.post(job + "/pause", null));
        visitAs(USER_KEY, "/#/jobs");

        BROWSER.enter("tag", "bulk, night");
        BROWSER.choose("status", "paused");
        BROWSER.driver().navigate().refresh();
        BROWSER.find("tbody tr:nth-child(2):last-child");
        assertThat(BROWSER.fitsOnAPhone("filteredJobs")).isTrue();
        assertThat(BROWSER.pressAndAnswer("Cancel these", true)).isEqualTo("Cancel 2 jobs?");
        BROWSER.see("[aria-label=Jobs]", "(?s)Cancelled 2 jobs.*no such jobs");
        assertThat(API.get(jobs.get(2)).path("status").asText()).isEqualTo("paused");

        BROWSER.choose("status", "");
        BROWSER.enter("tag", "bulk");
        assertThat(BROWSER.pressAndAnswer("Delete these", true)).startsWith("Delete 3 jobs");
        BROWSER.see("[aria-label=Jobs]", "(?s)Deleted 3 jobs.*no such jobs");
        jobs.forEach(job -> API.send("GET", job, null).expect(404));
    }

    @Test
    void aJobThatFailedAtItsOwnersQuotaIsRetriedOnceThereIsRoom(@TempDir Path aside) throws IOException {
        var farm = new Farm(API.withKey(RIVAL_KEY));
        String scene = farm.scene(Farm.HALL);
        // Without its scene's file, the job cannot finish before another has filled the quota.
        Path stored = STACK.data().resolve("frames/club-rival/scenes/" + scene + ".zip");
        Path away = Files.move(stored, aside.resolve("scene.zip"));
        String job = farm.random(scene, 3, 64, 48);
        farm.api().post(job + "/pause", null);
        List<Object> shots = List.of(Map.of("scene", farm.scene(SceneFiles.PLAIN)));
        String filler = farm.submit(Map.of("shots", shots, "width", 200, "height", 200, "format", "bmp"));
        farm.succeeded(filler);

        visitAs(RIVAL_KEY, "/#/usage");
        BROWSER.see("table", "Stored frames · render\\s117\\.\\d KiB 117\\.2 KiB");
        assertThat(BROWSER.fitsOnAPhone("usage")).isTrue();
        BROWSER.go("#/jobs/" + idOf(job));
        BROWSER.press("Resume");
        BROWSER.see(PROGRESS, "(?s)failed.*have reached 120054 bytes");
        assertThat(BROWSER.fitsOnAPhone("failedJob")).isTrue();

        Files.move(away, stored);
        farm.api().send("DELETE", filler, null).expect(204);
        BROWSER.press("Retry");
        BROWSER.see(PROGRESS, "(?s)succeeded.*3 of 3");
        BROWSER.awaitNo("main .notice.bad");
        BROWSER.find(".screen img");

        visitAs(ADMIN_KEY, "/#/usage");
        BROWSER.press("Everyone");
        BROWSER.see("table", "club-rival\\sScenes · render\\s2 100,000");
    }

    @Test
    void aDownloadOfMoreThan256MiBIsWholeAndIsNeverHeldByThePage() throws IOException {
        Map<String, Object> shot = Map.of("scene", FARM.scene(Farm.HALL), "tour", Map.of("frames", 120));
        String job = FARM.submit(Map.of("shots", List.of(shot), "width", 1024, "height", 768, "format", "bmp"));
        assertThat(FARM.succeeded(job).path("bytes").asLong()).isGreaterThan(256 << 20);
        visitAs(USER_KEY, "/#/jobs/" + idOf(job));
        BROWSER.run("""
                const make = URL.createObjectURL;
                window.largest = 0;
                URL.createObjectURL = (blob) => (largest = Math.max(largest, blob.size), make(blob));
                """);

        BROWSER.press("Zip");

        Path file = BROWSER.downloaded(idOf(job) + ".zip");
        assertThat(file)
                .hasSize(Long.parseLong(API.send("HEAD", job + "/archive", null).header("Content-Length")));
        try (var zip = new ZipFile(file.toFile())) {
            assertThat(zip.stream().filter(entry -> entry.getName().endsWith(".bmp")))
                    .hasSize(120);
        }
        assertThat(BROWSER.holds("largest < 16 << 20")).isTrue();
        Files.delete(file);
        API.send("DELETE", job, null).expect(204);
        BROWSER.see("main", "There is no job");
        assertThat(BROWSER.find(".heading").getText()).doesNotContain("Delete");
    }
}
