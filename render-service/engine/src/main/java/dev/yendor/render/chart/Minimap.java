package dev.yendor.render.chart;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Tile;
import dev.yendor.render.raycast.Placement;
import dev.yendor.render.texture.Picture;
import java.util.function.IntPredicate;

/** The cells around a camera, north at the top, for a corner of the screen. Secret doors look like walls. */
public final class Minimap {
    private static final int SIDE = 88;
    private static final int PIXELS_A_CELL = 5;
    private static final double SHARE_OF_HEIGHT = 0.26;
    private static final int RIM = 0xc8b078;
    private static final int PLAYER = 0xffffff;

    private final Picture picture = new Picture(SIDE, SIDE);
    private final Pen pen = new Pen(picture);
    private final Grid grid;
    private Camera camera = new Camera(0, 0, 0);

    public Minimap(Grid grid) {
        this.grid = grid;
    }

    /** Starts afresh around a camera. Cells that are not {@code known} stay dark. */
    public void centre(Camera camera, IntPredicate known) {
        this.camera = camera;
        pen.disc(SIDE / 2.0, SIDE / 2.0, SIDE / 2.0, RIM);
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                double east = column + 0.5 - SIDE / 2.0;
                double south = row + 0.5 - SIDE / 2.0;
                if (isWithin(east, south, 1.5)) {
                    pen.dot(
                            column,
                            row,
                            color(camera.x() + east / PIXELS_A_CELL, camera.y() + south / PIXELS_A_CELL, known));
                }
            }
        }
    }

    public void mark(double x, double y, int color) {
        double east = (x - camera.x()) * PIXELS_A_CELL;
        double south = (y - camera.y()) * PIXELS_A_CELL;
        if (isWithin(east, south, 3)) {
            pen.disc(SIDE / 2.0 + east, SIDE / 2.0 + south, 1.7, color);
        }
    }

    /** Adds the camera, and pins the map in the top right corner. */
    public void pin(Placement screen) {
        pen.pointer(SIDE / 2.0, SIDE / 2.0, camera.heading(), 2.3, PLAYER);
        double size = SHARE_OF_HEIGHT * Math.min(screen.height(), screen.width());
        screen.pin(picture, Placement.WHOLE, screen.width() - 1.08 * size, 0.08 * size, size, size);
    }

    private static boolean isWithin(double east, double south, double margin) {
        return east * east + south * south < (SIDE / 2.0 - margin) * (SIDE / 2.0 - margin);
    }

    private int color(double x, double y, IntPredicate known) {
        Tile.Kind kind = grid.kindAt(x, y);
        return switch (kind == Tile.Kind.VOID || known.test(grid.cell(x, y)) ? kind : Tile.Kind.VOID) {
            case VOID -> 0x0c0e14;
            case WALL, SECRET_DOOR -> 0x7c869c;
            case DOOR -> 0xb0703a;
            case LOCKED_DOOR -> 0xf2c23a;
            default -> 0x262c3a;
        };
    }
}
