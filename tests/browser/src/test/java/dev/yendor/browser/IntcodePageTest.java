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

        BROWSER.see("[aria-label=Result]", "(?s)solved.*Part 1: alignment\\s\\d+\\sPart 2: dust\\s\\d+\\s");
        BROWSER.find(".scaffold circle");
        assertThat(Stream.of("gold", "blue", "red")
                        .map(tone -> BROWSER.find(".leg." + tone).getCssValue("stroke")))
                .doesNotHaveDuplicates();
    }

    @Test
    void aPastedProgramGetsOnlyItsOwnInputLineByLineAndIsKept() {
        String echo = "3,7,4,7,1105,1,0,0";
        visitAs(USER_KEY, "/#/intcode");
        BROWSER.see("pre.output", "^9592$");

        BROWSER.paste("source", echo);
        assertThat(BROWSER.valueOf("input")).isEmpty();
        BROWSER.paste("input", "first line\nsecond line");
        BROWSER.driver().navigate().refresh();
        BROWSER.press("Run");

        BROWSER.see("pre.output", "first line\nsecond line");
        assertThat(BROWSER.valueOf("source")).isEqualTo(echo);
    }

    @Test
    void theStepperTakesInputAtABreakpointSurvivesABadAddressAndKeepsItsPlace() {
        visitAs(USER_KEY, "/#/intcode");
        BROWSER.see("pre.output", "^9592$");
        BROWSER.paste("source", "109,0,".repeat(40) + "3,999,4,999," + "109,0,".repeat(40) + "99");
        BROWSER.press("Step through");
        BROWSER.find(".listing [value='80']").sendKeys(Keys.SPACE);
        BROWSER.press("Continue");
        BROWSER.see(".listing [aria-current]", "in \\[");
        Object place = BROWSER.run("return document.querySelector('.listing').scrollTop");

        BROWSER.enter("from", "-4", Keys.TAB);
        BROWSER.see("[aria-label=Result]", "An address is a whole number");
        BROWSER.enter("more", "42");
        BROWSER.press("Step");
        BROWSER.see(".listing [aria-current]", "out \\[");
        assertThat(BROWSER.run("return document.querySelector('.listing').scrollTop"))
                .isEqualTo(place);
        BROWSER.press("Continue");
        BROWSER.see("pre.output", "^42$");
    }
}
