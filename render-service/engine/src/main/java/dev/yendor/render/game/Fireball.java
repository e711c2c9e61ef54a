package dev.yendor.render.game;

import dev.yendor.render.cub.Camera;

/** Flies straight at the height of a standing player's head, so that it can be dodged or ducked. */
public final class Fireball {
    private static final double SPEED = 4.5 / Game.TICKS_A_SECOND;
    private static final double REACH = 0.38;
    private static final int LONGEST_FLIGHT = 5 * Game.TICKS_A_SECOND;

    private final double heading;
    private final int damage;
    private double x;
    private double y;
    private int age;

    Fireball(double x, double y, double heading, int damage) {
        this.x = x;
        this.y = y;
        this.heading = heading;
        this.damage = damage;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** Moves on a tick, and tells whether it is still flying. */
    boolean fly(World world) {
        double toX = x + SPEED * Camera.east(heading);
        double toY = y + SPEED * Camera.south(heading);
        if (++age > LONGEST_FLIGHT || !world.grid().isClear(x, y, toX, toY, world::isOpen)) {
            return false;
        }
        x = toX;
        y = toY;
        boolean hits =
                world.player().distanceTo(x, y) < REACH && !world.player().isCrouching();
        if (hits) {
            world.hurt(damage);
        }
        return !hits;
    }
}
