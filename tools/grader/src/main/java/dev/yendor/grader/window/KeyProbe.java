package dev.yendor.grader.window;

import dev.yendor.grader.picture.NoPictureException;
import dev.yendor.grader.picture.WallHeights;
import dev.yendor.grader.picture.WindowFrames;
import dev.yendor.grader.run.Trial;
import dev.yendor.grader.x11.Keyboard;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.time.Duration;

/**
 * Presses a key more and more until the view has clearly changed. Programs move by the frame, by the clock or by the key press,
 * at any rate, and some look at the keyboard only once a frame. So a tap grows longer while it has no effect, and after that taps
 * grow more.
 */
final class KeyProbe {
    private static final int LONGEST_TAP_MILLIS = 600;
    private static final int USUAL_TAP_MILLIS = 25;
    private static final int MOST_TAPS = 40;
    private static final int MOST_MILLIS_A_ROUND = 3000;

    private KeyProbe() {}

    /** @param stirred whether the view changed at all */
    record Outcome(Motion motion, boolean stirred, Picture last) {}

    /** @param lag how long the program may take to show what a tap did */
    static Outcome run(Trial trial, Keyboard.Key key, Picture first, Duration lag)
            throws NoPictureException, IOException, InterruptedException {
        Keyboard keyboard = trial.keyboard();
        var before = new WallHeights(first);
        long end = System.nanoTime() + trial.timeLimit().multipliedBy(3).toNanos();
        WallHeights latest = before;
        Picture last = first;
        Motion seen = Motion.NONE;
        double effort = 1;
        double longest = USUAL_TAP_MILLIS;
        for (int idle = 0; seen == Motion.NONE && System.nanoTime() < end && idle < 2; ) {
            long taps = Math.min(MOST_TAPS, Math.max(1, Math.round(effort / longest)));
            for (int tap = 0; tap < taps; tap++) {
                keyboard.tap(key, (long) (effort / taps));
                Thread.sleep(2);
            }
            trial.awaitExit(lag);
            last = WindowFrames.settled(trial);
            var now = new WallHeights(last);
            seen = Motion.between(before, now);
            if (now.isLike(latest)) {
                idle += effort >= LONGEST_TAP_MILLIS ? 1 : 0;
                effort *= 3;
                longest = now.isLike(before) ? Math.min(LONGEST_TAP_MILLIS, Math.max(longest, effort)) : longest;
            } else if (seen == Motion.NONE) {
                double progress = Motion.progress(before, now);
                effort *= progress < 0.15 ? 4 : progress < 0.5 ? 2 : 1.3;
            }
            effort = Math.min(effort, MOST_MILLIS_A_ROUND);
            latest = now;
        }
        return new Outcome(seen, !latest.isLike(before), last);
    }
}
