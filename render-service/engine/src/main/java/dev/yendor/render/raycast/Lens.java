package dev.yendor.render.raycast;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Header;
import org.jspecify.annotations.Nullable;

/** The geometry of one frame, and how its light fades. */
final class Lens {
    /** The light at which a colour is unchanged. */
    static final int FULL_LIGHT = 256;

    int width;
    int height;
    double x;
    double y;
    double heading;
    double elevation;

    /** The view axis, as a unit vector. */
    double east;

    double south;

    /** In pixels, as is the horizon's distance from the top. */
    double focal;

    double horizon;

    private Header.@Nullable Fog fog;

    void aim(Camera camera, int width, int height, Header.@Nullable Fog fog) {
        this.width = width;
        this.height = height;
        this.fog = fog;
        x = camera.x();
        y = camera.y();
        heading = Camera.normal(camera.heading());
        elevation = camera.elevation();
        east = Camera.east(heading);
        south = Camera.south(heading);
        focal = camera.focalLength(width);
        horizon = height / 2.0 + focal * StrictMath.tan(StrictMath.toRadians(camera.pitch()));
    }

    /** How far right of the axis a column's ray points, for each cell forward. */
    double side(int column) {
        return (column + 0.5 - width / 2.0) / focal;
    }

    double ahead(double pointX, double pointY) {
        return (pointX - x) * east + (pointY - y) * south;
    }

    double right(double pointX, double pointY) {
        return (pointY - y) * east - (pointX - x) * south;
    }

    /** The first of {@code count} rows or columns whose centre is at or past an edge. */
    static int firstPast(double edge, int count) {
        return Math.max(0, Math.min(count, (int) Math.ceil(edge - 0.5)));
    }

    boolean hasFog() {
        return fog != null;
    }

    int light(double distance) {
        double clear = fog == null ? 1 : Math.max(0, 1 - distance / fog.distance());
        return (int) (FULL_LIGHT * clear * (1 + clear) / 2);
    }

    /** The fog's share of a pixel that has this much light left. */
    int haze(int light) {
        return fog == null ? 0 : ScalarKernel.shade(fog.color(), FULL_LIGHT - light, 0);
    }
}
