package dev.yendor.render.game;

import dev.yendor.render.cub.Grid;

/** Something that walks: to walls a square, and to other bodies a circle. */
public abstract sealed class Body permits Player, Enemy {
    static final double RADIUS = 0.25;

    double x;
    double y;

    Body(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    double distanceTo(double otherX, double otherY) {
        return Math.sqrt((otherX - x) * (otherX - x) + (otherY - y) * (otherY - y));
    }

    boolean overlaps(Grid grid, int cell) {
        return Math.abs(x - grid.centreX(cell)) <= 0.5 + RADIUS && Math.abs(y - grid.centreY(cell)) <= 0.5 + RADIUS;
    }
}
