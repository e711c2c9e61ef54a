package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class JobsPageTest extends ConsoleTask {
    @Test
    void aJobIsSubmittedPausedScrubbedCancelledAndDownloaded() throws IOException {
        visitAs(USER_KEY, "/#/jobs");
        BROWSER.see("[name=scene]", "The example");
        BROWSER.press("Depth layer");
        BROWSER.enter("frames", "1000000", Keys.ENTER);

        BROWSER.find(".screen img");
        BROWSER.find(".thumbnails img");
        BROWSER.see("[aria-label=Progress]", "\\d{2} of 1,000,000");
        BROWSER.press("Pause");
        BROWSER.see("[aria-label=Progress]", "paused");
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

        try (var zip = new ZipInputStream(
                API.open(BROWSER.find("a[download]").getDomAttribute("href")).body())) {
            assertThat(zip.getNextEntry().getName()).matches("color/\\d+\\.png|manifest.json");
        }
    }
}
