package dev.yendor.grader.parsing;

import dev.yendor.grader.run.Trial;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;

/** What a program did with a scene. */
record Reaction(Kind kind, String detail) {
    /** Long enough for a crash in the first frames to show. */
    private static final Duration AFTERMATH = Duration.ofMillis(150);

    enum Kind {
        ACCEPTED,
        REFUSED,
        /** It gave up, but not as the subject asks. */
        BADLY_REFUSED,
        CRASHED,
        HUNG
    }

    /**
     * Many programs open their window before they load textures, so a window alone is no acceptance: it must be drawn
     * in, or stay for a third of the time limit.
     */
    static Reaction watch(Trial trial) throws IOException, InterruptedException {
        boolean opened = trial.await(trial.timeLimit(), () -> trial.window().isPresent());
        if (opened) {
            trial.await(
                    trial.timeLimit().dividedBy(3),
                    () -> trial.picture().filter(Reaction::isDrawn).isPresent());
            trial.awaitExit(trial.output().contains("Error") ? trial.timeLimit().dividedBy(3) : AFTERMATH);
        }
        Optional<String> mishap = trial.mishap();
        if (mishap.isPresent()) {
            return new Reaction(mishap.get().startsWith("crash") ? Kind.CRASHED : Kind.HUNG, mishap.get());
        }
        boolean saidError =
                trial.output().lines().anyMatch(line -> line.contains("Error") && !line.startsWith("X Error"));
        if (trial.isRunning() && !opened) {
            return new Reaction(Kind.HUNG, trial.whyNot("exit or open a window"));
        }
        if (trial.isRunning() || trial.savedPicture().isPresent() && trial.exitStatus() == 0) {
            String deed = trial.isRunning() ? "opens its window" : "saves a picture";
            return new Reaction(
                    Kind.ACCEPTED, saidError ? "it prints Error, but " + deed + " all the same" : "it " + deed);
        }
        if (saidError) {
            boolean alone = trial.output().lines().anyMatch(line -> line.strip().equals("Error"));
            return new Reaction(
                    Kind.REFUSED,
                    "it prints Error" + (alone ? "" : ", though not on a line of its own,") + " and exits with status "
                            + trial.exitStatus());
        }
        return trial.exitStatus() == 0
                ? new Reaction(Kind.ACCEPTED, "it exits with status 0 and prints no Error")
                : new Reaction(
                        Kind.BADLY_REFUSED, "it exits with status " + trial.exitStatus() + ", but prints no Error");
    }

    private static boolean isDrawn(Picture picture) {
        return Arrays.stream(picture.pixels()).anyMatch(pixel -> pixel != picture.pixels()[0]);
    }
}
