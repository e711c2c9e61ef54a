package dev.yendor.browser;

import dev.yendor.harness.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.logging.Level;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The browser of most tests, which can also play a phone and tell of script errors. */
final class Chromium extends Browser {
    private final ChromeDriver driver;

    Chromium() {
        this(start(), Scratch.folder());
    }

    private Chromium(ChromeDriver driver, Path downloads) {
        super(driver, downloads);
        this.driver = driver;
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
    }

    private static ChromeDriver start() {
        var options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        // The proxy of ReplicasTest has a certificate that it signed itself.
        options.setAcceptInsecureCerts(true);
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        // With both programs named, Selenium has nothing to look up or download.
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    @Override
    ChromeDriver driver() {
        return driver;
    }

    /** Runs steps on a screen that has only touch. */
    void byTouch(Runnable steps) {
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
        try {
            steps.run();
        } finally {
            driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
        }
    }

    /** Keeps a finger on something until the steps are done. */
    void whileTouching(String selector, Runnable steps) {
        Object point = run(
                "arguments[0].scrollIntoView({block: 'center'}); const {x, y} = arguments[0].getBoundingClientRect(); return {x: x + 9, y: y + 9}",
                find(selector));
        driver.executeCdpCommand(
                "Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(point)));
        steps.run();
        driver.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    /** Script errors and breaches of the Content-Security-Policy since the last call. A refused request is not one. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("Failed to load resource"))
                .toList();
    }

    /** Runs steps in a window as wide as a phone's. */
    <T> T onAPhone(int height, Supplier<T> steps) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", height, "deviceScaleFactor", 1, "mobile", false));
        try {
            return steps.get();
        } finally {
            driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    /** Leaves a wide and a narrow picture in {@code target/screenshots}, and says whether the narrow page fits. */
    boolean fitsOnAPhone(String name) {
        photograph(name + "-wide");
        return onAPhone(1400, () -> {
            photograph(name + "-narrow");
            return holds("document.documentElement.scrollWidth <= document.documentElement.clientWidth");
        });
    }
}
