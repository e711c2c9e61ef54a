package dev.yendor.benchmarks.render;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Header;
import dev.yendor.render.texture.Picture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The usual raycaster, as the yardstick: each column from top to bottom, then the sprites from far to near. */
final class ColumnLoop {
    private static final int WIDTH = Hall.WIDTH;
    private static final int HEIGHT = Hall.HEIGHT;

    private final Grid grid;
    private final Header header;
    private final List<Picture> textures;
    private final List<Integer> sprites;
    private final double[] depths = new double[WIDTH];

    ColumnLoop(Hall hall) {
        grid = hall.scene().level().grid();
        header = hall.scene().level().header();
        textures = hall.textures();
        sprites = new ArrayList<>(IntStream.range(0, grid.cells())
                .filter(cell -> grid.symbol(cell) == '2')
                .boxed()
                .toList());
    }

    void draw(Camera camera, int[] frame) {
        double focal = camera.focalLength(WIDTH);
        double east = Camera.east(camera.heading());
        double south = Camera.south(camera.heading());
        for (int x = 0; x < WIDTH; x++) {
            double side = (x + 0.5 - WIDTH / 2.0) / focal;
            drawColumn(camera, east - south * side, south + east * side, focal, x, frame);
        }
        ToDoubleFunction<Integer> ahead =
                cell -> (grid.centreX(cell) - camera.x()) * east + (grid.centreY(cell) - camera.y()) * south;
        sprites.sort(Comparator.comparingDouble(ahead).reversed());
        for (int cell : sprites) {
            double depth = ahead.applyAsDouble(cell);
            double right = (grid.centreY(cell) - camera.y()) * east - (grid.centreX(cell) - camera.x()) * south;
            if (depth > 0) {
                drawSprite(WIDTH / 2.0 + (right - 0.5) * focal / depth, focal / depth, depth, frame);
            }
        }
    }

    private void drawColumn(Camera camera, double east, double south, double focal, int x, int[] frame) {
        int cellX = (int) camera.x();
        int cellY = (int) camera.y();
        double perX = Math.abs(1 / east);
        double perY = Math.abs(1 / south);
        double toX = (east < 0 ? camera.x() - cellX : cellX + 1 - camera.x()) * perX;
        double toY = (south < 0 ? camera.y() - cellY : cellY + 1 - camera.y()) * perY;
        boolean crossesX;
        do {
            crossesX = toX < toY;
            depths[x] = Math.min(toX, toY);
            if (crossesX) {
                toX += perX;
                cellX += east < 0 ? -1 : 1;
            } else {
                toY += perY;
                cellY += south < 0 ? -1 : 1;
            }
        } while (grid.symbol(cellY * grid.width() + cellX) != '1');
        Picture texture = textures.get(crossesX ? (east > 0 ? 3 : 2) : (south > 0 ? 1 : 0));
        double along = crossesX ? camera.y() + depths[x] * south : camera.x() + depths[x] * east;
        int u = (int) (along % 1 * texture.width());
        double tall = focal / depths[x];
        int top = (int) Math.max(0, Math.ceil((HEIGHT - tall) / 2 - 0.5));
        int step = (int) (65536 * texture.height() / tall);
        int v = (int) ((top + 0.5 - (HEIGHT - tall) / 2) * step);
        int y = 0;
        for (; y < top; y++) {
            frame[y * WIDTH + x] = header.ceiling();
        }
        for (; y < HEIGHT - top; y++, v += step) {
            frame[y * WIDTH + x] = texture.at(u, v >> 16);
        }
        for (; y < HEIGHT; y++) {
            frame[y * WIDTH + x] = header.floor();
        }
    }

    private void drawSprite(double left, double size, double depth, int[] frame) {
        Picture texture = textures.get(4);
        int top = (int) Math.max(0, Math.ceil((HEIGHT - size) / 2 - 0.5));
        int step = (int) (65536 * texture.height() / size);
        for (int x = (int) Math.max(0, Math.ceil(left)); x < Math.min(WIDTH, left + size); x++) {
            int u = (int) ((x - left) / size * texture.width());
            int v = (int) ((top + 0.5 - (HEIGHT - size) / 2) * step);
            for (int y = top; y < HEIGHT - top && depth < depths[x]; y++, v += step) {
                int texel = texture.at(u, v >> 16);
                if (texel != 0) {
                    frame[y * WIDTH + x] = texel;
                }
            }
        }
    }
}
