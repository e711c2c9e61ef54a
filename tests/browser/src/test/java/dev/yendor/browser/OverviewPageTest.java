package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class OverviewPageTest extends ConsoleTask {
    @Test
    void theSampleLoadShowsOnTheCharts() {
        visitAs(USER_KEY, "/");
        BROWSER.see(".services", "(?s)Gateway: up.*Rogue service");

        BROWSER.press("Run a sample load");

        for (String chart : List.of("Requests", "Frames rendered", "Game commands", "Intcode steps")) {
            BROWSER.see("[aria-label='" + chart + "']", "peak \\d");
        }
        BROWSER.see("#curl", "/v1/stats");
    }

    @Test
    void aRestartMakesNoSpike() {
        visitAs(USER_KEY, "/");
        BROWSER.see("[aria-label='Intcode steps'] strong", "\\d");

        new Network(BROWSER).alter("/v1/stats", """
                body.services.find(({name}) => /intcode/.test(name)).since = '2020-01-01T00:00:00Z';
                body.intcode.steps += 1e15; body.intcode.runs = 777777
                """);

        BROWSER.see(".totals", "Intcode runs\\s777,777");
        assertThat(BROWSER.find("[aria-label='Intcode steps']").getText()).doesNotContain("peak");
    }

    @Test
    void anOutageIsToldInWordsAndLeavesAGapAndNoZero() {
        visitAs(USER_KEY, "/");
        var network = new Network(BROWSER);
        BROWSER.find("[aria-label='Frames rendered'] .line");

        network.alter("/v1/stats", """
                body.parts.filter(({name}) => /kafka|workers|render/.test(name)).forEach((part) => part.state = 'down');
                body.services.find(({name}) => /render/.test(name)).up = false
                """);
        BROWSER.see(".services", "(?s)Kafka: down.*Workers: down");
        BROWSER.see(".totals", "Frames done\\sunknown");
        BROWSER.see("[aria-label='Frames rendered'] strong", "–");

        network.cut("/v1/stats");
        BROWSER.see(".services", "(?s)Gateway: down.*Kafka: unknown");
        network.mend();
        BROWSER.find("[aria-label='Frames rendered'] .line ~ .line");
    }
}
