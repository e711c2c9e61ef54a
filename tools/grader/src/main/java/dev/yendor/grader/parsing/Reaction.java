package dev.yendor.grader.parsing;

import dev.yendor.grader.run.Trial;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** What a program did with a scene. */
record Reaction(Kind kind, String detail, String output) {
    /** Long enough for a crash in the first frames to show. */
    private static final Duration AFTERMATH = Duration.ofMillis(150);

    enum Kind {
        ACCEPTED,
        REFUSED,
        /** It gave up without the word that the subject asks for. */
        REFUSED_SILENTLY,
        /** As that, with the status 0. From a program that only parses, this is an acceptance. */
        ENDED_QUIETLY,
        CRASHED,
        HUNG
    }

    /** Closes the trial. */
    static Reaction of(Trial started, boolean save) throws IOException, InterruptedException {
        try (Trial trial = started) {
            if (trial.start() != Trial.Start.HUNG) {
                boolean mayEnd = save || saysError(trial.output());
                trial.awaitExit(mayEnd ? trial.timeLimit().dividedBy(3) : AFTERMATH);
            }
            return judge(trial);
        }
    }

    private static Reaction judge(Trial trial) throws IOException {
        boolean running = trial.isRunning();
        String output = trial.output();
        Optional<String> mishap = running ? Optional.empty() : trial.mishap();
        if (mishap.isPresent()) {
            return new Reaction(mishap.get().startsWith("crash") ? Kind.CRASHED : Kind.HUNG, mishap.get(), output);
        }
        if (running && trial.start() == Trial.Start.HUNG) {
            return new Reaction(Kind.HUNG, trial.whyNot("exit or open a window"), output);
        }
        boolean saved =
                trial.savedPicture().filter(file -> file.toFile().length() > 0).isPresent();
        if (running || saved && !saysError(output)) {
            String deed = saved ? "saves a picture" : "opens its window";
            return new Reaction(
                    Kind.ACCEPTED,
                    saysError(output) ? "it prints Error, but " + deed + " all the same" : "it " + deed,
                    output);
        }
        String exits = "exits with status " + trial.exitStatus();
        if (saysError(output)) {
            boolean alone = output.lines().anyMatch(line -> line.strip().equals("Error"));
            return new Reaction(
                    Kind.REFUSED,
                    "it prints Error" + (alone ? "" : ", though not on a line of its own,") + " and " + exits,
                    output);
        }
        return new Reaction(
                trial.exitStatus() == 0 ? Kind.ENDED_QUIETLY : Kind.REFUSED_SILENTLY,
                "it " + exits + ", but prints no Error",
                output);
    }

    static boolean saysError(String output) {
        return output.lines().anyMatch(line -> line.contains("Error") && !line.startsWith("X Error"));
    }

    boolean isMishap() {
        return kind == Kind.CRASHED || kind == Kind.HUNG;
    }
}
