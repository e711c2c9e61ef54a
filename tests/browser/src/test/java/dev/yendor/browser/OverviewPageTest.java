package dev.yendor.browser;

import java.util.List;
import org.junit.jupiter.api.Test;

class OverviewPageTest extends ConsoleTask {
    @Test
    void theSampleLoadShowsOnTheCharts() {
        visitAs(USER_KEY, "/");
        BROWSER.see(".services", "(?s)gateway.*up.*rogue-service");

        BROWSER.press("Run a sample load");

        for (String chart : List.of("Requests", "Frames rendered", "Game commands", "Intcode steps")) {
            BROWSER.see("[aria-label='" + chart + "']", "peak \\d");
        }
        BROWSER.see("#curl", "/v1/stats");
    }
}
