package dev.yendor.render.raycast;

import static java.util.Objects.requireNonNull;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Tile;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.image.Rows;
import dev.yendor.render.scene.Scene;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Draws frames, any rows in any order. It belongs to one thread, and allocates only when a frame is wider, or has more
 * billboards, than any before.
 */
public final class Raycaster implements Rows {
    /** The greatest value of the instances layer. Any things beyond so many share it. */
    public static final int MOST_INSTANCES = 0xffff;

    /** Walls are drawn in bands of this many rows, which stay in the cache from one pass to the next. */
    private static final int BAND = 32;

    private final Lens lens = new Lens();
    private final Kernel kernel;
    private final Backdrop backdrop;
    private final Billboards billboards;
    private final Rays rays;
    private Columns columns = new Columns(0);
    private @Nullable Scene scene;
    private Action action = Action.STILL;
    private Layer layer = Layer.COLOR;

    public Raycaster(Instructions instructions) {
        kernel = instructions == Instructions.VECTOR ? new VectorKernel() : new ScalarKernel();
        backdrop = new Backdrop(lens, kernel);
        billboards = new Billboards(lens, kernel);
        rays = new Rays(lens, billboards);
    }

    /** The most memory that drawing a level at this width takes. */
    public static long bytesFor(Level level, int width) {
        return (Columns.BYTES_A_COLUMN + 6L * Integer.BYTES) * width
                + level.grid().cells() / Byte.SIZE
                + 4L * Long.BYTES * level.grid().things();
    }

    /** Casts the rays of a frame. The camera must be within the map's walls. */
    public void aim(Scene scene, Camera camera, Action action, int width, int height, Layer layer) {
        Grid grid = scene.level().grid();
        Tile.Kind under = grid.kindAt(camera.x(), camera.y());
        if (!under.isFloor() && !under.isDoor()) {
            throw new IllegalArgumentException(camera + " is not on the floor");
        }
        this.scene = scene;
        this.action = action;
        this.layer = layer;
        if (columns.top.length < width) {
            columns = new Columns(width);
        }
        lens.aim(camera, width, height, scene.level().header().fog());

        billboards.clear();
        if (layer == Layer.MAP) {
            return;
        }
        rays.cast(scene, action, layer, columns);
        kernel.aim(columns, width);
        backdrop.aim(scene, columns);
        billboards.arrange(grid, action);
    }

    /** The value in the labels layer of a thing that has been drawn in this frame's instances layer. */
    public int labelOf(int instance) {
        return billboards.labelOf(instance);
    }

    /** Lets go of the scene, so that a raycaster at rest does not keep it in memory. */
    public void release() {
        scene = null;
        action = Action.STILL;
        backdrop.release();
        billboards.clear();
    }

    @Override
    public int width() {
        return lens.width;
    }

    @Override
    public int height() {
        return lens.height;
    }

    @Override
    public void draw(int from, int to, int[] pixels, int offset) {
        Scene shown = requireNonNull(scene, "the raycaster has not been aimed");
        int origin = offset - from * lens.width;
        if (layer == Layer.MAP) {
            for (int y = from; y < to; y++) {
                CellLabels.drawRow(
                        shown.level().grid(), action, lens.width, lens.height, y, pixels, origin + y * lens.width);
            }
            return;
        }
        int[] texels = layer == Layer.COLOR ? shown.atlas().texels() : columns.values;
        for (int top = from; top < to; top += BAND) {
            int bottom = Math.min(to, top + BAND);

            if (layer == Layer.INSTANCES) {
                Arrays.fill(pixels, origin + top * lens.width, origin + bottom * lens.width, 0);
            } else {
                for (int y = top; y < bottom; y++) {
                    backdrop.drawRow(shown, layer, y, pixels, origin + y * lens.width);
                }
                kernel.walls(
                        columns,
                        texels,
                        layer == Layer.COLOR && lens.hasFog(),
                        top,
                        bottom,
                        pixels,
                        origin,
                        lens.width);
            }
            billboards.draw(shown, action, layer, columns.distance, top, bottom, pixels, origin);
        }
    }
}
