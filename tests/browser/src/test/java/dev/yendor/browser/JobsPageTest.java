package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class JobsPageTest extends ConsoleTask {
    private static final String JOBS = "/v1/render/jobs";

    @Test
    void aJobIsSubmittedPausedScrubbedCancelledAndDownloaded() throws IOException {
        visitAs(USER_KEY, "/#/jobs");
        BROWSER.see("[name=scene]", "The example");
        BROWSER.run("performance.setResourceTimingBufferSize(100000)");
        BROWSER.press("Depth layer");
        BROWSER.enter("frames", "1000000", Keys.ENTER);

        BROWSER.find(".screen img");
        BROWSER.find(".thumbnails img");
        BROWSER.see("[aria-label=Progress]", "\\d{2} of 1,000,000");
        var network = new Network(BROWSER);
        BROWSER.doubleClick(".heading button:not([hidden])");
        BROWSER.see("[aria-label=Progress]", "paused");
        assertThat(network.keysOf("POST")).hasSize(1);
        API.post(JOBS + "/" + shownId() + "/resume", null);
        BROWSER.see("[aria-label=Progress]", "running|queued");
        BROWSER.press("Pause");
        BROWSER.see("[aria-label=Progress]", "paused");
        BROWSER.see(":focus", "^Resume$");
        BROWSER.press("Depth");
        BROWSER.find("[aria-label=Frame]").sendKeys(Keys.ARROW_RIGHT);
        BROWSER.see(".counter", "^1 / 999,999");
        List<Long> floorAndFarWall = Stream.of(539, 270)
                .map(y -> (Long) BROWSER.driver()
                        .executeScript(
                                "return arguments[0].getContext('2d').getImageData(480, arguments[1], 1, 1).data[0]",
                                BROWSER.find(".screen canvas"),
                                y))
                .toList();
        assertThat(floorAndFarWall.get(0)).isGreaterThan(2 * floorAndFarWall.get(1));
        BROWSER.press("Cancel");
        BROWSER.see("[aria-label=Progress]", "cancelled");
        BROWSER.see(":focus", "^Retry$");
        BROWSER.run("arguments[0].value = 500000", BROWSER.find("[aria-label=Frame]"));
        BROWSER.press("Play");
        BROWSER.see(".screen", "not done. The job's status is cancelled");
        BROWSER.see(".toggle", "Play");
        assertThat(
                        BROWSER.run(
                                "return performance.getEntriesByType('resource').filter((each) => each.responseStatus === 404).map(({name}) => name)"))
                .as("requests that the Overview would count as refused")
                .isEqualTo(List.of());

        String href = BROWSER.find("a[download]").getDomAttribute("href");
        String archive = href.replace(API.url(), "");
        try (var zip = new ZipInputStream(API.open(archive).body())) {
            assertThat(zip.getNextEntry().getName()).matches("color/\\d+\\.png|manifest.json");
        }
    }

    @Test
    void aDataSetHasItsSeedBoxesLegendAndDownloads() {
        visitAs(USER_KEY, "/#/jobs");
        BROWSER.press("Random views");
        BROWSER.choose("scene", "furnished");
        String offered = BROWSER.find("[name=seed]").getDomAttribute("placeholder");
        BROWSER.press("Labels layer");
        BROWSER.press("Instances layer");
        BROWSER.enter("frames", "4");
        BROWSER.driver().navigate().refresh();
        assertThat(BROWSER.find("[name=seed]").getDomAttribute("placeholder")).isNotEqualTo(offered);
        BROWSER.enter("seed", "12", Keys.ENTER);
        BROWSER.see("[aria-label=Progress]", "(?s)succeeded.*4 of 4.*seed=12");

        BROWSER.press("Play");
        BROWSER.press("Stop");
        BROWSER.press("Labels");
        BROWSER.see(".legend", "(?s)floor.*enemy");
        var network = new Network(BROWSER);
        BROWSER.press("GIF");
        BROWSER.downloaded(shownId() + "-labels.gif");
        assertThat(network.keysOf("animation.format=gif&layer=labels")).hasSize(1);
        BROWSER.press("WebDataset");
        BROWSER.downloaded(shownId() + ".tar");
        network.refuse("format=coco", "The store is away.");
        BROWSER.press("COCO");
        BROWSER.see("[aria-label=Download]", "The store is away");

        JsonNode busiest = API.get(JOBS + "/" + shownId() + "/manifest")
                .path("frames")
                .valueStream()
                .max(Comparator.comparingInt(frame -> frame.path("objects").size()))
                .orElseThrow();
        BROWSER.press(By.cssSelector("[aria-label='Frame " + busiest.path("index") + "']"));
        BROWSER.press("Colour");
        BROWSER.press("Instances over it");
        BROWSER.press("Boxes");
        BROWSER.find(".screen .masks");
        BROWSER.find(".boxes rect[x='%s'][width='%s']"
                .formatted(busiest.at("/objects/0/box/0"), busiest.at("/objects/0/box/2")));
        assertThat(BROWSER.fitsOnAPhone("boxes")).isTrue();

        BROWSER.go("#/jobs");
        BROWSER.see("table", "succeeded");
    }

    @Test
    void aJobSaysWhyItWaitsHowOldItsNewsIsAndWhenItIsGone() {
        visitAs(USER_KEY, "/#/jobs");
        var network = new Network(BROWSER);
        BROWSER.press("Rollouts");
        BROWSER.enter("width", "64");
        BROWSER.enter("height", "64");
        network.cut("POST");
        BROWSER.enter("steps", "3", Keys.ENTER);
        BROWSER.see("form", "broke off, though the server is up");
        network.mend();
        BROWSER.press("Submit");
        BROWSER.see("[aria-label=Progress]", "12 of 12");
        assertThat(network.keysOf("POST"))
                .hasSize(2)
                .containsOnly(network.keysOf("POST").get(0));

        network.alter("GET .*/jobs/[^/]*$", "body.waiting = {detail: 'No worker is connected.'}");
        BROWSER.run("const now = Date.now; Date.now = () => now() + 2 * 3600000");
        BROWSER.see("[aria-label=Progress]", "(?s)2h ago.*No worker is connected");
        network.cut("GET");
        BROWSER.see("main", "(?s)cannot be reached.*Last updated at");
        network.mend();

        BROWSER.go("#/jobs/nothing");
        BROWSER.see("main", "There is no job nothing");
        assertThat(BROWSER.find("main").getText()).doesNotContain("Loading");
    }
}
