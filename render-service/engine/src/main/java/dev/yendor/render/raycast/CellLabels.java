package dev.yendor.render.raycast;

import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Tile;

/** A level from above, as a {@link Label} for each cell. */
public final class CellLabels {
    private CellLabels() {}

    /** Row after row. A cell whose thing has been taken, or has walked off, is floor. */
    public static byte[] of(Grid grid, Action action) {
        byte[] labels = new byte[grid.cells()];
        for (int cell = 0; cell < labels.length; cell++) {
            labels[cell] = (byte) at(grid, action, cell);
        }
        return labels;
    }

    /** Each pixel shows the cell under its middle. */
    static void drawRow(Grid grid, Action action, int width, int height, int y, int[] pixels, int offset) {
        int row = (int) ((y + 0.5) * grid.height() / height);
        for (int x = 0; x < width; x++) {
            pixels[offset + x] = at(grid, action, grid.cell((x + 0.5) * grid.width() / width, row));
        }
    }

    private static int at(Grid grid, Action action, int cell) {
        Tile.Kind kind = grid.kind(cell);
        boolean isBare = kind.isFloor() && (kind == Tile.Kind.FLOOR || action.frame(cell) == Action.GONE);
        return (isBare ? Label.FLOOR : Label.of(kind)).ordinal();
    }
}
