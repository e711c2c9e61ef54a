package dev.yendor.browser;

import dev.yendor.harness.Scratch;
import java.nio.file.Path;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** Debian's {@code firefox-esr}, driven by {@code geckodriver}. It looks up no name, so it reaches only what a test gives it. */
final class Firefox extends Browser {
    private static final int INTO_THE_GIVEN_FOLDER = 2;

    Firefox() {
        this(Scratch.folder());
    }

    private Firefox(Path downloads) {
        super(start(downloads), downloads);
    }

    private static FirefoxDriver start(Path downloads) {
        var options = new FirefoxOptions()
                .setBinary(onPath("firefox-esr").toPath())
                .addArguments("--headless")
                .addPreference("network.dns.disabled", true)
                .addPreference("network.trr.mode", 5)
                .addPreference("network.captive-portal-service.enabled", false)
                .addPreference("network.connectivity-service.enabled", false)
                .addPreference("datareporting.policy.dataSubmissionEnabled", false)
                .addPreference("browser.download.folderList", INTO_THE_GIVEN_FOLDER)
                .addPreference("browser.download.dir", downloads.toString())
                .addPreference("browser.download.alwaysOpenPanel", false);
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(onPath("geckodriver"))
                        .build(),
                options);
    }
}
