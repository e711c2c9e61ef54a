package dev.yendor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class SignInTest extends ConsoleTask {
    @Test
    void aKeyBecomesACookieThatScriptsCannotReadUntilSigningOut() {
        visit("/");
        BROWSER.enter("key", "not-a-key", Keys.ENTER);
        BROWSER.see("form", "not a key of this server");

        BROWSER.enter("key", USER_KEY, Keys.ENTER);
        BROWSER.see("h1", "Overview");
        BROWSER.driver().navigate().refresh();
        BROWSER.see("#account", "club · user");
        assertThat(BROWSER.driver()
                        .executeScript("return document.cookie + localStorage.length + sessionStorage.length"))
                .isEqualTo("00");

        BROWSER.press("Sign out");
        BROWSER.see("h1", "Sign in");
        assertThat(BROWSER.driver().manage().getCookies()).isEmpty();
    }
}
