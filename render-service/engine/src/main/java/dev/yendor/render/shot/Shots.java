package dev.yendor.render.shot;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Level;
import dev.yendor.render.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plans shots. Each method checks its input at once and refuses it with a {@link BadInputException} whose faults name
 * fields as the API does, such as {@code cameras[2].fov}. Costly planning waits until a camera is asked for.
 */
public final class Shots {
    /** The code with which a random shot refuses a frame for which it finds no view that is deep enough. */
    public static final String NO_DEEP_VIEW = "no-deep-view";

    private static final int MOST_FAULTS = 100;
    private static final int SAMPLE = 1000;
    private static final int FEWEST_DEEP = 5;

    private Shots() {}

    /** One frame, from the start. */
    public static Shot start(Level level) {
        return new Stills(List.of(level.start()));
    }

    public static Shot cameras(Level level, List<Camera> cameras) {
        check("cameras", cameras, 1, level.grid());
        return new Stills(List.copyOf(cameras));
    }

    /** Straight lines from waypoint to waypoint; the first and last frames are the first and last waypoints. */
    public static Shot path(Level level, List<Camera> waypoints, int frames) {
        checkCount("path.frames", frames);
        check("path.waypoints", waypoints, 2, level.grid());
        refuse(IntStream.range(1, waypoints.size())
                .filter(i -> !isClear(level.grid(), waypoints.get(i - 1), waypoints.get(i)))
                .mapToObj(i -> Fault.in(
                        "path.waypoints[" + i + "]",
                        "path-blocked",
                        "the straight line from the waypoint before goes through a wall")));
        return new Ride(level, frames, () -> Track.through(waypoints));
    }

    /** A smooth walk through as much of the reachable map as the frames allow. */
    public static Shot tour(Level level, int frames) {
        checkCount("tour.frames", frames);
        return new Ride(level, frames, () -> Tour.plan(level, frames));
    }

    /** Cameras in reachable cells, clear of walls. Camera n depends on the seed and n, but not on the count. */
    public static Shot random(Level level, int count, long seed) {
        checkCount("random.count", count);
        return new RandomCameras(level, count, seed, Views.LEVEL, any -> true);
    }

    /** The same, with views that vary. Their depth depends on the shape of the frames, but not on their size. */
    public static Shot random(Scene scene, int count, long seed, Views views, int width, int height) {
        checkCount("random.count", count);
        return new RandomCameras(
                scene.level(),
                count,
                seed,
                views,
                views.minDepth() == 0 ? any -> true : new DepthProbe(scene, views.minDepth(), width, height));
    }

    /** Refuses a least depth that hardly any of a scene's views have, since each frame would search long, or in vain. */
    public static void checkDepth(Scene scene, Views views, int width, int height) {
        Shot sample = new RandomCameras(scene.level(), SAMPLE, 0, views, any -> true);
        var probe = new DepthProbe(scene, views.minDepth(), width, height);
        if (IntStream.range(0, SAMPLE)
                        .mapToObj(sample::camera)
                        .filter(probe)
                        .limit(FEWEST_DEEP)
                        .count()
                < FEWEST_DEEP) {
            throw new BadInputException(Fault.in(
                    "random.minDepth",
                    "out-of-range",
                    "fewer than 1 in " + SAMPLE / FEWEST_DEEP + " of this scene's views are " + views.minDepth()
                            + " cells deep; ask for less, or for 0"));
        }
    }

    private static boolean isClear(Grid grid, Camera from, Camera to) {
        return grid.isClear(from.x(), from.y(), to.x(), to.y());
    }

    private static void checkCount(String field, int count) {
        if (count < 1) {
            throw new BadInputException(Fault.in(field, "bad-shot", "a shot needs at least one frame, not " + count));
        }
    }

    private static void check(String field, List<Camera> cameras, int fewest, Grid grid) {
        if (cameras.size() < fewest) {
            throw new BadInputException(
                    Fault.in(field, "bad-shot", "the list has " + cameras.size() + ", and needs at least " + fewest));
        }
        refuse(IntStream.range(0, cameras.size())
                .boxed()
                .flatMap(i -> cameras.get(i).faults(grid).stream().map(fault -> fault.under(field + "[" + i + "]"))));
    }

    private static void refuse(Stream<Fault> faults) {
        List<Fault> found = faults.limit(MOST_FAULTS).toList();
        if (!found.isEmpty()) {
            throw new BadInputException(found);
        }
    }

    private record Stills(List<Camera> cameras) implements Shot {
        @Override
        public int frames() {
            return cameras.size();
        }

        @Override
        public Camera camera(int frame) {
            return cameras.get(frame);
        }
    }
}
