package dev.yendor.render.raycast;

import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Tile;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.WallAtlas;

/** Walks one ray for each screen column through the grid, to the wall or door that it hits. */
final class Rays {
    /** A camera that touches a wall sees it from this far. */
    private static final double NEAREST = 1e-7;

    /** In fog, faces that run north and south get this share of the light, which shows the corners. */
    private static final double SIDE_LIGHT = 0.8;

    private final Lens lens;
    private final Billboards billboards;

    // The last ray's hit.
    private int cell;
    private double distance;
    private double across;

    /** North, south, west or east, as 0 to 3. */
    private int looking;

    Rays(Lens lens, Billboards billboards) {
        this.lens = lens;
        this.billboards = billboards;
    }

    void cast(Scene scene, Action action, Layer layer, Columns columns) {
        Grid grid = scene.level().grid();
        if (grid.kind(grid.cell(lens.x, lens.y)).isThing()) {
            billboards.notice(grid.cell(lens.x, lens.y));
        }

        for (int x = 0; x < lens.width; x++) {
            double side = lens.side(x);
            trace(grid, action, lens.east - lens.south * side, lens.south + lens.east * side);
            project(scene, layer, columns, x);
        }
    }

    /** Steps along one axis at a time, so no ray slips between two walls that meet at a corner. */
    private void trace(Grid grid, Action action, double east, double south) {
        double perX = 1 / Math.abs(east);
        double perY = 1 / Math.abs(south);
        double toX = east == 0 ? perX : Math.abs((int) lens.x + (east > 0 ? 1 : 0) - lens.x) * perX;
        double toY = south == 0 ? perY : Math.abs((int) lens.y + (south > 0 ? 1 : 0) - lens.y) * perY;
        int stepX = east > 0 ? 1 : -1;
        int stepY = south > 0 ? grid.width() : -grid.width();
        int at = grid.cell(lens.x, lens.y);
        while (true) {
            boolean crossesX = toX < toY;
            double entered = crossesX ? toX : toY;
            if (crossesX) {
                at += stepX;
                toX += perX;
            } else {
                at += stepY;
                toY += perY;
            }
            if (grid.symbol(at) == '0') {
                continue;
            }
            Tile.Kind kind = grid.kind(at);
            if (kind.isThing()) {
                billboards.notice(at);
            } else if (!kind.isFloor()) {
                cell = at;
                hit(crossesX, entered, east, south);
                if (!kind.isDoor() || hitsDoor(grid, action, east, south, Math.min(toX, toY))) {
                    return;
                }
            }
        }
    }

    private void hit(boolean crossesX, double distance, double east, double south) {
        this.distance = distance;
        looking = crossesX ? (east > 0 ? 3 : 2) : (south > 0 ? 1 : 0);
        double along = crossesX ? lens.y + distance * south : lens.x + distance * east;
        double part = along - Math.floor(along);
        across = looking == 0 || looking == 3 ? part : 1 - part;
    }

    /** A framed door is a panel across the middle of its cell. Any other is flush with the face that the ray met. */
    private boolean hitsDoor(Grid grid, Action action, double east, double south, double leaves) {
        boolean crossesX = grid.isFramedAlong(cell);
        if (grid.kind(cell) != Tile.Kind.SECRET_DOOR && (crossesX || grid.isFramedAcross(cell))) {
            double panel = crossesX ? (grid.centreX(cell) - lens.x) / east : (grid.centreY(cell) - lens.y) / south;
            if (!(panel >= distance && panel <= leaves)) {
                return false;
            }
            hit(crossesX, panel, east, south);
        }
        // It slides east or south, whichever side it is seen from.
        double opening = action.opening(cell);
        across += looking == 0 || looking == 3 ? -opening : opening;
        return opening < 1 && across >= 0 && across <= 1;
    }

    private void project(Scene scene, Layer layer, Columns columns, int x) {
        double depth = Math.max(NEAREST, distance);
        double tall = lens.focal / depth;
        double edge = lens.horizon - (1 - lens.elevation) * tall;
        int top = Lens.firstPast(edge, lens.height);
        int bottom = Lens.firstPast(edge + tall, lens.height);
        columns.distance[x] = depth;
        columns.top[x] = top;
        columns.bottom[x] = bottom;

        Grid grid = scene.level().grid();
        int wall = scene.wallSeen(looking);
        if (layer != Layer.COLOR) {
            int label = grid.symbol(cell) == '1'
                    ? Label.WALL_NO.ordinal() + wall
                    : Label.of(grid.kind(cell)).ordinal();
            columns.values[x] = layer.valueOf(depth, label);
            columns.base[x] = x;
            columns.start[x] = 0;
            columns.step[x] = 0;
            columns.stretch[x] = lens.height;
            columns.light[x] = Lens.FULL_LIGHT;
            columns.haze[x] = 0;
            return;
        }
        WallAtlas.Face face = scene.face(grid.symbol(cell), wall);
        int shift = Integer.numberOfLeadingZeros(face.height()) - 1;
        int last = (face.height() << shift) - 1;
        double perRow = (last + 1.0) / tall;
        // Rounding must not carry the first or last row out of the texture.
        int first = Math.max(0, Math.min(last, (int) ((top + 0.5 - edge) * perRow)));
        int step = (int) Math.ceil(perRow);
        if (first + (long) step * (bottom - 1 - top) > last) {
            step = (last - first) / Math.max(1, bottom - 1 - top);
        }
        columns.base[x] = face.offset() + Math.min(face.width() - 1, (int) (across * face.width())) * face.stride();
        columns.start[x] = first - top * step;
        columns.step[x] = step;
        columns.shift[x] = shift;
        columns.stretch[x] = Math.min(lens.height, (1 << shift) / Math.max(1, step));
        int light = lens.light(depth);
        columns.light[x] = lens.hasFog() && looking >= 2 ? (int) (light * SIDE_LIGHT) : light;
        columns.haze[x] = lens.haze(light);
    }
}
