package dev.yendor.render.task.mission;

/**
 * What is rewarded, beside 1 for a win and -1 for a loss.
 *
 * @param time the cost of using every turn, which each turn pays an equal share of
 * @param kill for a turn in which an enemy dies
 * @param pickup for a turn in which an item is taken
 * @param point for each point that the mission awards
 */
public record Prizes(double time, double kill, double pickup, double point) {
    public Prizes(double time, double kill, double pickup) {
        this(time, kill, pickup, 0);
    }
}
