package dev.yendor.render.raycast;

import dev.yendor.render.cub.Element;
import dev.yendor.render.cub.Header;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.texture.Picture;
import java.util.Arrays;

/** Draws what lies behind the walls: floor, and ceiling or sky. */
final class Backdrop {
    private static final double FRACTION = 0x1p32;

    private final Lens lens;
    private final Kernel kernel;
    private final Kernel.Sweep sweep = new Kernel.Sweep();
    private int[] skyColumns = new int[0];
    private int[] skyLine = new int[0];
    private int skyRow;

    Backdrop(Lens lens, Kernel kernel) {
        this.lens = lens;
        this.kernel = kernel;
    }

    /** The sky's picture goes once round the horizon, starting in the north. */
    void aim(Scene scene) {
        Picture sky = scene.surface(Element.SKY);
        if (sky == null) {
            return;
        }
        if (skyColumns.length < lens.width) {
            skyColumns = new int[lens.width];
            skyLine = new int[lens.width];
        }
        for (int x = 0; x < lens.width; x++) {
            double heading = lens.heading + 360 + StrictMath.toDegrees(StrictMath.atan(lens.side(x)));
            skyColumns[x] = (int) (heading / 360 * sky.width()) % sky.width();
        }
        skyRow = -1;
    }

    void drawRow(Scene scene, Layer layer, int y, int[] pixels, int at) {
        double down = (y + 0.5 - lens.horizon) / lens.focal;
        boolean isFloor = down > 0;
        Picture sky = isFloor ? null : scene.surface(Element.SKY);
        Picture texture = scene.surface(isFloor ? Element.FT : Element.CT);
        double distance = (isFloor ? lens.elevation : 1 - lens.elevation) / Math.abs(down);
        if (layer != Layer.COLOR) {
            int label = (isFloor ? Label.FLOOR : Label.CEILING).ordinal();
            Arrays.fill(pixels, at, at + lens.width, layer.valueOf(sky == null ? distance : Double.MAX_VALUE, label));
        } else if (sky != null) {
            drawSky(sky, -down, pixels, at);
        } else if (texture != null) {
            drawPlane(texture, distance, pixels, at);
        } else {
            Header header = scene.level().header();
            int light = lens.light(distance);
            int color = ScalarKernel.shade(isFloor ? header.floor() : header.ceiling(), light, lens.haze(light));
            Arrays.fill(pixels, at, at + lens.width, color);
        }
    }

    /** The picture's top row is 45 degrees up, and goes on from there. */
    private void drawSky(Picture sky, double up, int[] pixels, int at) {
        int row = Math.max(0, Math.min(sky.height() - 1, (int) ((1 - up) * sky.height())));
        if (row != skyRow) {
            skyRow = row;
            kernel.sample(sky.pixels(), row * sky.width(), skyColumns, Lens.FULL_LIGHT, 0, skyLine, 0, lens.width);
        }
        System.arraycopy(skyLine, 0, pixels, at, lens.width);
    }

    private void drawPlane(Picture texture, double distance, int[] pixels, int at) {
        double side = lens.side(0);
        sweep.u = (int) (long) ((lens.x + distance * (lens.east - lens.south * side)) * FRACTION);
        sweep.v = (int) (long) ((lens.y + distance * (lens.south + lens.east * side)) * FRACTION);
        sweep.uStep = (int) (long) (-distance * lens.south / lens.focal * FRACTION);
        sweep.vStep = (int) (long) (distance * lens.east / lens.focal * FRACTION);
        sweep.light = lens.light(distance);
        sweep.haze = lens.haze(sweep.light);
        kernel.plane(texture, sweep, pixels, at, lens.width);
    }
}
