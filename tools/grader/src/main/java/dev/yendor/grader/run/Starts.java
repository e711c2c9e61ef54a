package dev.yendor.grader.run;

import dev.yendor.grader.x11.Keyboard;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** How a program's starts have gone. One that fails only now and then is tried again, and that is reported once. */
public final class Starts {
    private static final int TRIES_WHEN_FLAKY = 14;
    private static final Duration LEAST_PATIENCE = Duration.ofMillis(500);

    private int good;
    private final List<String> failures = new ArrayList<>();
    private Duration slowest = Duration.ZERO;
    private Optional<Keyboard.Key> menuKey = Optional.empty();

    /** The program has shown its scene only after this key. */
    public synchronized void needs(Keyboard.Key key) {
        menuKey = Optional.of(key);
    }

    public synchronized Optional<Keyboard.Key> menuKey() {
        return menuKey;
    }

    synchronized void succeeded(Duration taken) {
        good++;
        slowest = Collections.max(List.of(slowest, taken));
    }

    /** A start has failed with a scene that the program has started with too. */
    public synchronized void failedByChance(String how) {
        failures.add(how);
    }

    public synchronized List<String> failures() {
        return List.copyOf(failures);
    }

    synchronized boolean isFlaky() {
        return !failures.isEmpty();
    }

    synchronized int tries() {
        return isFlaky() ? TRIES_WHEN_FLAKY : good > 0 ? 2 : 1;
    }

    /** A program that often hangs gets only a few times what it has needed, until its last try. */
    synchronized Duration patience(int attempt, Duration timeLimit) {
        return isFlaky() && good > 0 && attempt < tries()
                ? Collections.min(List.of(timeLimit, slowest.multipliedBy(2).plus(LEAST_PATIENCE)))
                : timeLimit;
    }
}
