package dev.yendor.render.shot;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cameras at points in time, with even motion between them. Headings keep counting past 360, so turns add up. */
public final class Track {
    /** On a track that sets its own pace, turning this far takes as long as moving one cell. */
    private static final double DEGREES_A_CELL = 50;

    private static final int EASING_SAMPLES = 9;

    private final List<Camera> cameras = new ArrayList<>();
    private double[] times = new double[16];
    private double easing;

    public Track(Camera start) {
        cameras.add(start);
    }

    /** Through each camera in turn, by the shorter turn, taking as long as the moving and turning need. */
    static Track through(List<Camera> cameras) {
        var track = new Track(cameras.get(0).facing(Camera.normal(cameras.get(0).heading())));
        for (Camera next : cameras.subList(1, cameras.size())) {
            Camera last = track.last();
            double turn = Camera.turn(last.heading(), next.heading());
            double tilt = Math.abs(next.pitch() - last.pitch()) + Math.abs(next.fov() - last.fov());
            double duration = StrictMath.hypot(next.x() - last.x(), next.y() - last.y())
                    + Math.abs(next.elevation() - last.elevation())
                    + (Math.abs(turn) + tilt) / DEGREES_A_CELL;
            track.add(next.facing(last.heading() + turn), duration);
        }
        return track;
    }

    /** Goes on to a camera, whose heading is taken as it is. */
    public void add(Camera camera, double duration) {
        if (cameras.size() == times.length) {
            times = Arrays.copyOf(times, 2 * times.length);
        }
        times[cameras.size()] = duration() + duration;
        cameras.add(camera);
    }

    /** Makes moves and turns start and stop gently, by averaging over this long before and after. */
    public Track eased(double time) {
        easing = time;
        return this;
    }

    public Camera last() {
        return cameras.get(cameras.size() - 1);
    }

    public double duration() {
        return times[cameras.size() - 1];
    }

    /** The camera at a time, kept off the corner of a wall that the track only grazes. */
    public Camera at(double time, Grid grid) {
        Camera camera = exactly(time);
        for (double nudge = 1e-9; !grid.kindAt(camera.x(), camera.y()).isPassable(); nudge *= 10) {
            camera = exactly(time - nudge);
        }
        double reach = Math.min(easing, Math.min(time, duration() - time));
        if (reach <= 0) {
            return camera.facing(Camera.normal(camera.heading()));
        }
        double x = 0;
        double y = 0;
        double heading = 0;
        for (int i = 0; i < EASING_SAMPLES; i++) {
            Camera sample = exactly(time + reach * (2.0 * i / (EASING_SAMPLES - 1) - 1));
            x += sample.x() / EASING_SAMPLES;
            y += sample.y() / EASING_SAMPLES;
            heading += sample.heading() / EASING_SAMPLES;
        }
        return (grid.isClear(camera.x(), camera.y(), x, y) ? camera.at(x, y) : camera).facing(Camera.normal(heading));
    }

    private Camera exactly(double time) {
        if (time <= 0) {
            return cameras.get(0);
        }
        if (time >= duration()) {
            return last();
        }
        int before = 0;
        int after = cameras.size() - 1;
        while (after - before > 1) {
            int middle = (before + after) >>> 1;
            if (times[middle] <= time) {
                before = middle;
            } else {
                after = middle;
            }
        }
        Camera from = cameras.get(before);
        Camera to = cameras.get(after);
        double part = (time - times[before]) / (times[after] - times[before]);
        return new Camera(
                from.x() + (to.x() - from.x()) * part,
                from.y() + (to.y() - from.y()) * part,
                from.heading() + (to.heading() - from.heading()) * part,
                from.fov() + (to.fov() - from.fov()) * part,
                from.pitch() + (to.pitch() - from.pitch()) * part,
                from.elevation() + (to.elevation() - from.elevation()) * part);
    }
}
