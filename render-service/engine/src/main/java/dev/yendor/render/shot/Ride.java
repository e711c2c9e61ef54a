package dev.yendor.render.shot;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Dialect;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Level;
import dev.yendor.render.raycast.Action;
import java.util.function.Supplier;

/** Frames spread evenly over a track. Doors slide open as the camera comes near, and things are animated. */
final class Ride implements Shot {
    /** A door starts to open at this distance, and is open one cell nearer. */
    private static final double DOOR_NOTICES = 2;

    private static final int FRAMES_A_PICTURE = 4;

    private final Level level;
    private final int frames;
    private final Once<Track> track;

    Ride(Level level, int frames, Supplier<Track> planner) {
        this.level = level;
        this.frames = frames;
        track = new Once<>(planner);
    }

    @Override
    public int frames() {
        return frames;
    }

    @Override
    public Camera camera(int frame) {
        return track.get().at(track.get().duration() * (frame / Math.max(1.0, frames - 1)), level.grid());
    }

    @Override
    public boolean isContinuous() {
        return true;
    }

    @Override
    public Action action(int frame) {
        if (level.dialect() != Dialect.BONUS) {
            return Action.STILL;
        }
        Grid grid = level.grid();
        Camera camera = camera(frame);
        return new Action() {
            @Override
            public double opening(int cell) {
                double east = grid.centreX(cell) - camera.x();
                double south = grid.centreY(cell) - camera.y();
                double nearness = DOOR_NOTICES - Math.sqrt(east * east + south * south);
                return grid.kind(cell).isPassable() ? Math.max(0, Math.min(1, nearness)) : 0;
            }

            @Override
            public int frame(int cell) {
                return grid.kind(cell).isEnemy() ? 0 : frame / FRAMES_A_PICTURE;
            }
        };
    }
}
