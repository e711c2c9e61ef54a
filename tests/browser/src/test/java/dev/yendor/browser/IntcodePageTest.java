package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class IntcodePageTest extends ConsoleTask {
    @Test
    void aProgramIsRunAndThenSteppedToABreakpointWithExactValues() {
        visitAs(USER_KEY, "/#/intcode");
        BROWSER.see("pre.output", "^9592$");

        BROWSER.enter("source", "3,9,1001,9,1,9,4,9,99,0");
        BROWSER.enter("input", "9007199254740992");
        BROWSER.press("Step through");
        BROWSER.see(".listing [aria-current]", "in \\[");
        BROWSER.press("Step");
        BROWSER.see(".listing [aria-current]", "add \\[");
        BROWSER.find(".listing [value='8']").sendKeys(Keys.SPACE);
        BROWSER.press("Continue");

        BROWSER.see("[aria-label=Result] .badge", "breakpoint");
        BROWSER.see("pre.output", "^9007199254740993$");
    }

    @Test
    void theScaffoldIsDrawnWithItsIntersectionsAndThreeColours() {
        visitAs(USER_KEY, "/#/intcode");

        BROWSER.press("Robot");

        BROWSER.see("[aria-label=Result]", "(?s)solved.*Dust");
        BROWSER.find(".scaffold circle");
        assertThat(Stream.of("gold", "blue", "red")
                        .map(tone -> BROWSER.find(".leg." + tone).getCssValue("stroke")))
                .doesNotHaveDuplicates();
    }
}
