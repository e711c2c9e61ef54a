package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A form offers no more than the server takes, and a refusal gives the limit and the form's own name for the field. */
class LimitsTest extends ConsoleTask {
    private static String objectionTo(String field) {
        return BROWSER.find("[name=" + field + "]").getDomProperty("validationMessage");
    }

    @Test
    void theFormsHaveTheServersLimits() {
        visitAs(USER_KEY, "/#/contests");
        BROWSER.find("[name=suite]").sendKeys(Keys.END);
        BROWSER.enter("count", "10001");
        assertThat(objectionTo("count")).contains("10000");

        BROWSER.go("#/games");
        BROWSER.enter("seed", "9999999999999999999");
        assertThat(objectionTo("seed")).contains("to 9223372036854775807");
        BROWSER.run("document.querySelector('form').noValidate = true");
        BROWSER.press("Start");
        BROWSER.see("form .notice", "^Seed: The number must be from -9223372036854775808 to 9223372036854775807");
        BROWSER.enter("seed", "9223372036854775807");
        BROWSER.awaitNo("form .notice");
        assertThat(objectionTo("seed")).isEmpty();

        new Network(BROWSER).alter("/v1/render/limits", "body.frames = 5000; body.frameSide = 512");
        BROWSER.go("#/jobs");
        BROWSER.press("Rollouts");
        BROWSER.enter("runs", "100");
        assertThat(objectionTo("steps")).contains("50");
        assertThat(BROWSER.valueOf("width")).isEqualTo("512");
    }

    @Test
    void assemblingAndLookingAtAMachineAreNoRuns() {
        visitAs(USER_KEY, "/#/intcode");
        BROWSER.see("pre.output", "^9592$");
        long before = API.get("/v1/stats").at("/intcode/runs").asLong();

        BROWSER.press("Step through");
        BROWSER.find(".listing [aria-current]");
        BROWSER.press("End");
        BROWSER.go("#/");

        BROWSER.see(".totals", "Intcode runs\\s" + (before + 1) + "$");
    }
}
