package dev.yendor.render.chart;

import dev.yendor.render.art.Colors;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Tile;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.image.PngEncoder;
import dev.yendor.render.image.Rows;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.shot.Shot;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;

/** A level from above, north at the top, with its start and any cameras that a job has on it. */
public final class MapPicture {
    private static final int WANTED_SIDE = 1024;
    private static final int LARGEST_CELL = 48;
    private static final int MOST_POINTS = 4000;
    private static final int MOST_STILLS = 500;
    private static final int VOID = 0x14161c;
    private static final int WALL = 0x4a5468;
    private static final int FLOOR = 0xece6d8;
    private static final int RULING = 0xdad3c2;
    private static final int START = 0x1f9d55;
    private static final int FIRST_FRAME = 0x2060e0;
    private static final int LAST_FRAME = 0xe83050;

    private final Grid grid;
    private final int scale;
    private final Picture picture;
    private final Pen pen;

    private MapPicture(Grid grid) {
        this.grid = grid;
        scale = scale(grid);
        picture = new Picture(scale * grid.width(), scale * grid.height());
        pen = new Pen(picture);
    }

    /** The memory needed to draw a level's map. */
    public static long bytesFor(Level level) {
        int scale = scale(level.grid());
        return (long) Integer.BYTES * scale * scale * level.grid().cells()
                + PngEncoder.bytesFor(scale * level.grid().width());
    }

    /** Writes a PNG. Each shot is drawn from blue at its first frame to red at its last; a long one is sampled. */
    public static void write(Level level, List<? extends Shot> shots, OutputStream out) throws IOException {
        var map = new MapPicture(level.grid());
        IntStream.range(0, level.grid().cells()).forEach(map::drawCell);
        for (Shot shot : shots) {
            map.drawShot(shot, Math.max(2, (shot.isContinuous() ? MOST_POINTS : MOST_STILLS) / shots.size()));
        }
        map.drawCamera(level.start(), 0.2, START);
        new PngEncoder(Instructions.best()).writeColor(Rows.of(map.picture), out);
    }

    private static int scale(Grid grid) {
        return Math.max(1, Math.min(LARGEST_CELL, WANTED_SIDE / Math.max(grid.width(), grid.height())));
    }

    private void drawCell(int cell) {
        Tile.Kind kind = grid.kind(cell);
        int left = cell % grid.width() * scale;
        int top = cell / grid.width() * scale;
        if (!kind.isFloor()) {
            pen.box(
                    left,
                    top,
                    scale,
                    scale,
                    kind.isDoor() ? Label.of(kind).color() : kind == Tile.Kind.WALL ? WALL : VOID);
            return;
        }
        int ruling = scale < 8 ? 0 : 1;
        pen.box(left, top, scale, scale, RULING);
        pen.box(left, top, scale - ruling, scale - ruling, FLOOR);
        if (kind.isThing()) {
            pen.disc(left + scale / 2.0, top + scale / 2.0, 0.26 * scale + ruling, WALL);
            pen.disc(
                    left + scale / 2.0,
                    top + scale / 2.0,
                    0.26 * scale,
                    Label.of(kind).color());
        }
    }

    private void drawShot(Shot shot, int mostPoints) {
        int points = Math.min(shot.frames(), mostPoints);
        Camera before = shot.camera(0);
        for (int i = 0; i < points; i++) {
            double part = i / Math.max(1.0, points - 1);
            Camera camera = shot.camera((int) Math.round(part * (shot.frames() - 1)));
            int color = Colors.mix(FIRST_FRAME, LAST_FRAME, part);
            if (!shot.isContinuous() || i == points - 1) {
                drawCamera(camera, 0.12, color);
            }
            if (shot.isContinuous() && grid.isClear(before.x(), before.y(), camera.x(), camera.y())) {
                pen.line(
                        scale * before.x(),
                        scale * before.y(),
                        scale * camera.x(),
                        scale * camera.y(),
                        0.75 + 0.04 * scale,
                        color);
            }
            before = camera;
        }
    }

    private void drawCamera(Camera camera, double cells, int color) {
        pen.pointer(scale * camera.x(), scale * camera.y(), camera.heading(), Math.max(2, cells * scale), color);
    }
}
