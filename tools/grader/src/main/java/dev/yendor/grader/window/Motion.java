package dev.yendor.grader.window;

import dev.yendor.grader.picture.WallHeights;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** How the view has changed, as told by a pillar ahead and the flat wall behind it. */
enum Motion {
    NONE("changes nothing"),
    FORWARD("moves forward"),
    BACK("moves back"),
    STEP_LEFT("steps left"),
    STEP_RIGHT("steps right"),
    TURN_LEFT("turns left"),
    TURN_RIGHT("turns right"),
    SMEAR("leaves the old walls on the screen"),
    LOST("moves so far at once that the pillar ahead is out of sight");

    /** Parts of the picture's width, or of a height. A smaller change is not yet told from rounding. */
    private static final double SHIFT = 0.1;

    private static final double GROWTH = 0.12;

    /** By this shift of the pillar, a turn has shown in the far wall at any field of view. */
    private static final double LONG_SHIFT = 0.22;

    private static final double RECESSION = 0.04;

    /** The pillar stands over three times as tall as the far wall, and no side wall in sight comes near that. */
    private static final double TALL = 1.9;

    private final String description;

    Motion(String description) {
        this.description = description;
    }

    static boolean showsPillar(WallHeights view) {
        return pillars(view, farWall(view)).stream()
                .anyMatch(pillar -> Math.abs(pillar.middle() - 0.5) < 0.2 && pillar.right() - pillar.left() < 0.5);
    }

    /** @param before shows the pillar */
    static Motion between(WallHeights before, WallHeights after) {
        int far = farWall(before);
        WallHeights.Pillar was = nearestMiddle(pillars(before, far));
        List<WallHeights.Pillar> now = pillars(after, far);
        if (now.isEmpty()) {
            return LOST;
        }
        WallHeights.Pillar is = nearestMiddle(now);
        double left = Math.abs(is.left() - was.left());
        double right = Math.abs(is.right() - was.right());
        double growth = growth(before, was, after, is);
        if (Math.abs(growth) < GROWTH
                && (Math.max(left, right) > SHIFT && Math.min(left, right) < SHIFT / 10
                        || now.size() > pillars(before, far).size() && Math.max(left, right) < SHIFT / 10)) {
            return SMEAR;
        }
        double shift = is.middle() - was.middle();
        // From a corner of its cell, the pillar drifts aside as it comes nearer, but it never leaves the middle.
        if (Math.abs(growth) >= GROWTH && is.left() < 0.52 && is.right() > 0.48) {
            return growth > 0 ? FORWARD : BACK;
        }
        if (Math.abs(shift) > SHIFT && hasReceded(before, after, shift > 0, far)) {
            return shift > 0 ? TURN_LEFT : TURN_RIGHT;
        }
        return Math.abs(shift) < longShift(was, far) ? NONE : shift > 0 ? STEP_LEFT : STEP_RIGHT;
    }

    /** How far the view has come towards a change that can be told, where 1 is about enough. */
    static double progress(WallHeights before, WallHeights after) {
        int far = farWall(before);
        WallHeights.Pillar was = nearestMiddle(pillars(before, far));
        WallHeights.Pillar is = nearestMiddle(pillars(after, far));
        return Math.max(
                Math.abs(is.middle() - was.middle()) / SHIFT, Math.abs(growth(before, was, after, is)) / GROWTH);
    }

    private static double growth(WallHeights before, WallHeights.Pillar was, WallHeights after, WallHeights.Pillar is) {
        return after.height(is.left(), is.right()) / (double) before.height(was.left(), was.right()) - 1;
    }

    /**
     * The shift by which a turn would have shown twice over. The pillar, one cell wide and 4.5 away, gives the tangent of half
     * the field of view. A turn that shifts it by s lowers the far wall's end by about 2 s times that tangent's square.
     */
    private static double longShift(WallHeights.Pillar pillar, int far) {
        double tangent = 1 / (9 * (pillar.right() - pillar.left()));
        return Math.max(1.2 * SHIFT, Math.min(LONG_SHIFT, 1.2 * Math.max(1.5 / far, RECESSION) / (tangent * tangent)));
    }

    /** On the side that the player goes to, a turn takes the far wall further off. A step never does, nor the side wall. */
    private static boolean hasReceded(WallHeights before, WallHeights after, boolean leftward, int far) {
        int half = before.width() / 2;
        long lower = IntStream.range(leftward ? 0 : half, leftward ? half : before.width())
                .filter(x -> before.at(x) < TALL * far && after.at(x) > 0)
                .filter(x -> before.at(x) - after.at(x) > Math.max(1.5, RECESSION * before.at(x)))
                .count();
        return lower > 0.04 * before.width();
    }

    private static int farWall(WallHeights view) {
        return IntStream.of(view.height(0.2, 0.3), view.height(0.7, 0.8))
                .filter(height -> height > 0)
                .min()
                .orElse(1);
    }

    private static List<WallHeights.Pillar> pillars(WallHeights view, int far) {
        List<WallHeights.Pillar> pillars = new ArrayList<>();
        for (int x = 0, start = -1; x <= view.width(); x++) {
            boolean tall = x < view.width() && view.at(x) > TALL * far;
            if (!tall && start >= 0 && x - start > view.width() / 50) {
                pillars.add(new WallHeights.Pillar(start / (double) view.width(), x / (double) view.width()));
            }
            start = !tall ? -1 : start < 0 ? x : start;
        }
        return pillars;
    }

    private static WallHeights.Pillar nearestMiddle(List<WallHeights.Pillar> pillars) {
        return Collections.min(pillars, Comparator.comparingDouble(pillar -> Math.abs(pillar.middle() - 0.5)));
    }

    @Override
    public String toString() {
        return description;
    }
}
