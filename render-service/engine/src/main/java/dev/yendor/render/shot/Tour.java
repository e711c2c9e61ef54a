package dev.yendor.render.shot;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Level;
import java.util.ArrayList;
import java.util.List;

/** Rounds an explorer's walk from cell to cell into a track that a camera can follow without a jolt. */
final class Tour {
    /** In cells a frame: a stroll at 30 frames a second. */
    private static final double PACE = 0.07;

    private static final int FEWEST_CELLS = 4;
    private static final int MOST_CELLS = 20_000;
    private static final int POINTS_A_CELL = 3;
    private static final int ROUNDINGS = 24;
    private static final double CLEARANCE = 0.38;
    private static final double EASING = 0.7;

    private final Grid grid;
    private final double[] xs;
    private final double[] ys;

    private Tour(Grid grid, List<Integer> walk) {
        this.grid = grid;
        xs = new double[POINTS_A_CELL * (walk.size() - 1) + 1];
        ys = new double[xs.length];
        for (int i = 0; i < xs.length; i++) {
            int from = walk.get(i / POINTS_A_CELL);
            int to = walk.get(Math.min(walk.size() - 1, i / POINTS_A_CELL + 1));
            double part = (double) (i % POINTS_A_CELL) / POINTS_A_CELL;
            xs[i] = grid.centreX(from) + (grid.centreX(to) - grid.centreX(from)) * part;
            ys[i] = grid.centreY(from) + (grid.centreY(to) - grid.centreY(from)) * part;
        }
    }

    static Track plan(Level level, int frames) {
        int longest = (int) Math.min(MOST_CELLS, Math.max(FEWEST_CELLS, frames * PACE));
        var tour = new Tour(level.grid(), Explorer.walk(level, longest));
        for (int i = 0; i < ROUNDINGS; i++) {
            tour.round();
        }
        List<Camera> cameras = new ArrayList<>(List.of(level.start()));
        for (int i = 1; i < tour.xs.length; i++) {
            int ahead = Math.min(tour.xs.length - 1, i + 1);
            double east = tour.xs[ahead] - tour.xs[ahead - 1];
            double south = tour.ys[ahead] - tour.ys[ahead - 1];
            cameras.add(new Camera(tour.xs[i], tour.ys[i], Camera.bearing(east, south)));
        }
        // With nowhere left to go, it ends by looking all round.
        for (int quarter = 0; quarter < 4 && tour.xs.length <= POINTS_A_CELL * (longest - 1); quarter++) {
            Camera last = cameras.get(cameras.size() - 1);
            cameras.add(last.facing(last.heading() + 90));
        }
        return Track.through(cameras).eased(EASING);
    }

    /** Pulls each point towards the middle of its neighbours, unless that brings it close to something. */
    private void round() {
        for (int i = 1; i < xs.length - 1; i++) {
            double x = (xs[i - 1] + 2 * xs[i] + xs[i + 1]) / 4;
            double y = (ys[i - 1] + 2 * ys[i] + ys[i + 1]) / 4;
            if (hasRoom(x, y, grid.cell(xs[i], ys[i]))) {
                xs[i] = x;
                ys[i] = y;
            }
        }
    }

    private boolean hasRoom(double x, double y, int own) {
        for (int corner = 0; corner < 4; corner++) {
            int cell = grid.cell(
                    x + (corner % 2 == 0 ? CLEARANCE : -CLEARANCE), y + (corner < 2 ? CLEARANCE : -CLEARANCE));
            if (!grid.kind(cell).isPassable() || cell != own && grid.kind(cell).isThing()) {
                return false;
            }
        }
        return true;
    }
}
