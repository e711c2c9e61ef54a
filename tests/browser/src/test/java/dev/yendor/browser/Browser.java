package dev.yendor.browser;

import dev.yendor.harness.Scratch;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A headless browser, whose programs are on the PATH. Every look at a page waits for it. */
abstract class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final Dimension WIDE = new Dimension(1360, 1000);

    /** What Chromium says, with no exception of its own, to a look at a page that is being left. */
    private static final Pattern BETWEEN_PAGES =
            Pattern.compile("aborted by navigation|does not belong to the document");

    private final Path downloads;
    private final RemoteWebDriver driver;

    Browser(RemoteWebDriver driver, Path downloads) {
        this.driver = driver;
        this.downloads = downloads;
        driver.manage().window().setSize(WIDE);
    }

    RemoteWebDriver driver() {
        return driver;
    }

    /** Waits for a download of this name to be whole. */
    Path downloaded(String name) {
        // Firefox makes an empty file of that name first.
        await("the download of " + name, () -> downloads.resolve(name).toFile().length() > 0);
        return downloads.resolve(name);
    }

    /** Loads the page afresh, even if only the part after {@code #} differs. */
    void open(String url) {
        driver.get("about:blank");
        driver.get(url);
    }

    WebElement find(String selector) {
        return await(selector, () -> driver.findElement(By.cssSelector(selector)));
    }

    /** Presses the button, link or choice that has this text. */
    void press(String text) {
        press(By.xpath(
                "//*[self::button or self::a or self::label][not(@disabled or @hidden or @aria-busy)][normalize-space()='"
                        + text + "']"));
    }

    void press(By control) {
        await(control.toString(), () -> {
            WebElement found = driver.findElement(control);
            driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", found);
            found.click();
            return true;
        });
    }

    /** Presses a button that asks a question first, and gives the question. */
    String pressAndAnswer(String text, boolean yes) {
        return answer(yes, () -> press(text));
    }

    String answer(boolean yes, Runnable asking) {
        run("window.asked = null; window.confirm = (question) => { asked = question; return arguments[0]; }", yes);
        asking.run();
        return await("a question", () -> (String) run("return asked"));
    }

    void doubleClick(String selector) {
        new Actions(driver).doubleClick(find(selector)).perform();
    }

    /** Clicks that a browser counts as one burst. They take no time, so a busy machine cannot make one a long press. */
    void clickFast(String selector, int times) {
        run(
                "for (let detail = 1; detail <= arguments[1]; detail++) arguments[0].dispatchEvent(new MouseEvent('click', {detail, bubbles: true}))",
                find(selector),
                times);
    }

    void choose(String name, String value) {
        press(By.cssSelector("[name='" + name + "'] [value='" + value + "']"));
    }

    String valueOf(String name) {
        return find("[name='" + name + "']").getDomProperty("value");
    }

    /** Replaces a field's text at one go. */
    void paste(String name, String text) {
        run(
                "arguments[0].select(); document.execCommand('insertText', false, arguments[1])",
                find("[name='" + name + "']"),
                text);
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    boolean holds(String condition) {
        return Boolean.TRUE.equals(run("return Boolean(" + condition + ")"));
    }

    void awaitThat(String condition) {
        await(condition, () -> holds(condition));
    }

    /** Waits until the selector finds nothing. */
    void awaitNo(String selector) {
        await(
                "no " + selector,
                () -> driver.findElements(By.cssSelector(selector)).isEmpty());
    }

    /** Whether all of the first element that the selector finds is within the window. */
    boolean hasInSight(String selector) {
        return Boolean.TRUE.equals(run(
                "const {top, bottom} = arguments[0].getBoundingClientRect(); return top >= 0 && bottom <= innerHeight",
                find(selector)));
    }

    /** Runs steps in a second tab, and closes it. */
    void inAnotherTab(String url, Runnable steps) {
        String first = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB).get(url);
        try {
            steps.run();
        } finally {
            driver.close();
            driver.switchTo().window(first);
        }
    }

    /** Goes to another page without a reload. */
    void go(String hash) {
        run("location.hash = arguments[0]", hash);
    }

    /** Types wherever the focus is. */
    void type(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Replaces the text of the field that has this name. */
    void enter(String name, CharSequence... keys) {
        WebElement field = find("[name='" + name + "']");
        field.clear();
        field.sendKeys(keys);
    }

    /** Waits until the first element that the selector finds has text that the pattern is found in. */
    void see(String selector, String pattern) {
        await(
                pattern + " in " + selector,
                () -> Pattern.compile(pattern)
                        .matcher(driver.findElement(By.cssSelector(selector)).getText())
                        .find());
    }

    /** Waits for a result that is neither null nor false. */
    <T> T await(String what, Supplier<T> probe) {
        return new WebDriverWait(driver, PATIENCE, Duration.ofMillis(50))
                .ignoring(StaleElementReferenceException.class, ElementNotInteractableException.class)
                .withMessage(() -> what + ", on a page that says:\n"
                        + driver.findElement(By.tagName("body")).getText())
                .until(ignored -> {
                    try {
                        return probe.get();
                    } catch (WebDriverException e) {
                        if (BETWEEN_PAGES
                                .matcher(String.valueOf(e.getRawMessage()))
                                .find()) {
                            return null;
                        }
                        throw e;
                    }
                });
    }

    void photograph(String name) {
        Scratch.call(() -> Files.write(
                Files.createDirectories(Path.of("target", "screenshots")).resolve(name + ".png"),
                driver.getScreenshotAs(OutputType.BYTES)));
    }

    static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
    }

    @Override
    public void close() {
        driver.quit();
        Scratch.delete(downloads);
    }
}
