package dev.yendor.grader.window;

import dev.yendor.grader.picture.WallHeights;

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
    private static final double SHIFT = 0.12;

    private static final double GROWTH = 0.12;
    private static final double SLANT = 0.035;

    private final String description;

    Motion(String description) {
        this.description = description;
    }

    /** @param before has one pillar */
    static Motion between(WallHeights before, WallHeights after) {
        if (after.pillars().isEmpty()) {
            return after.height(0.1, 0.9) > 1.5 * before.height(0.48, 0.52) ? FORWARD : LOST;
        }
        WallHeights.Pillar was = before.pillars().get(0);
        WallHeights.Pillar is = after.pillars().get(0);
        double left = is.left() - was.left();
        double right = is.right() - was.right();
        double growth = after.height(is.left(), is.right()) / (double) before.height(was.left(), was.right()) - 1;
        if (after.pillars().size() > 1
                || Math.max(Math.abs(left), Math.abs(right)) > SHIFT
                        && Math.min(Math.abs(left), Math.abs(right)) < SHIFT / 10) {
            return SMEAR;
        }
        double shift = is.middle() - was.middle();
        if (Math.abs(shift) > SHIFT) {
            // A step keeps the far wall square to the view, and a turn brings one end of it nearer.
            int leftEnd = after.height(0.06, 0.11);
            if (Math.abs(leftEnd - after.height(0.89, 0.94)) > Math.max(2, SLANT * leftEnd)) {
                return shift > 0 ? TURN_LEFT : TURN_RIGHT;
            }
            return shift > 0 ? STEP_LEFT : STEP_RIGHT;
        }
        return Math.abs(shift) > SHIFT / 3 || Math.abs(growth) < GROWTH ? NONE : growth > 0 ? FORWARD : BACK;
    }

    @Override
    public String toString() {
        return description;
    }
}
