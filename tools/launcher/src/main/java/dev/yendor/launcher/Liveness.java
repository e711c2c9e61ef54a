package dev.yendor.launcher;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Decides from one process's answers to its liveness check when it must be restarted. */
final class Liveness {
    /** A service does not listen until it has its database, which may be away. */
    static final Duration LONGEST_START = Duration.ofMinutes(10);

    /** Between checks of a process that did not pass its last. */
    static final Duration BETWEEN_DOUBTS = Duration.ofSeconds(2);

    /** A process that is well is checked this often in its longest silence. Each check costs more than all else that it does when idle. */
    private static final int CHECKS = 4;

    /** One failure may be only a machine that has just woken. */
    private static final int FAILURES = 3;

    private final Duration longestSilence;
    private Instant deadline;
    private int failures;
    private int refusals;

    Liveness(Duration longestSilence, Instant born) {
        this.longestSilence = longestSilence;
        deadline = born.plus(LONGEST_START);
    }

    Duration untilNextCheck() {
        return failures > 0
                ? BETWEEN_DOUBTS
                : Collections.max(List.of(BETWEEN_DOUBTS, longestSilence.dividedBy(CHECKS)));
    }

    /** Takes the latest answer, and returns why the process must be restarted, if it must. */
    Optional<String> hear(Probe.Answer answer, Instant now) {
        failures = answer == Probe.Answer.UP ? 0 : failures + 1;
        refusals = answer == Probe.Answer.DOWN ? refusals + 1 : 0;
        if (answer != Probe.Answer.NONE) {
            deadline = now.plus(longestSilence);
        }
        if (refusals >= FAILURES) {
            return Optional.of("fails its liveness check");
        }
        return failures >= FAILURES && now.isAfter(deadline) ? Optional.of("has stopped answering") : Optional.empty();
    }
}
