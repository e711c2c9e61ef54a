package dev.yendor.render.chart;

import dev.yendor.render.art.Glyphs;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.texture.Picture;
import java.util.Arrays;

/** Draws on a picture, in pixels, ignoring whatever falls outside it. */
public final class Pen {
    private final Picture picture;

    public Pen(Picture picture) {
        this.picture = picture;
    }

    public void clear() {
        Arrays.fill(picture.pixels(), 0);
    }

    public void box(int left, int top, int width, int height, int color) {
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                dot(x, y, color);
            }
        }
    }

    public void disc(double middleX, double middleY, double radius, int color) {
        for (int y = (int) (middleY - radius); y <= middleY + radius; y++) {
            for (int x = (int) (middleX - radius); x <= middleX + radius; x++) {
                double east = x + 0.5 - middleX;
                double south = y + 0.5 - middleY;
                if (east * east + south * south <= radius * radius) {
                    dot(x, y, color);
                }
            }
        }
    }

    void line(double fromX, double fromY, double toX, double toY, double radius, int color) {
        int steps = 1 + (int) (Math.abs(toX - fromX) + Math.abs(toY - fromY));
        for (int i = 0; i <= steps; i++) {
            disc(fromX + (toX - fromX) * i / steps, fromY + (toY - fromY) * i / steps, radius, color);
        }
    }

    /** A drop whose point shows a heading. */
    void pointer(double x, double y, double heading, double radius, int color) {
        double east = Camera.east(heading);
        double south = Camera.south(heading);
        for (double along = 0; along < 2.4 * radius; along += 0.5) {
            disc(x + along * east, y + along * south, Math.max(0.6, radius - along / 2.4), color);
        }
    }

    /** Text with a shadow, from its top left corner. */
    public void text(String text, int left, int top, int color) {
        for (int y = 0; y <= Glyphs.HEIGHT; y++) {
            for (int x = 0; x <= Glyphs.width(text); x++) {
                if (Glyphs.isInked(text, x, y)) {
                    dot(left + x, top + y, color);
                } else if (Glyphs.isInked(text, x - 1, y - 1)) {
                    dot(left + x, top + y, 0);
                }
            }
        }
    }

    public void dot(int x, int y, int color) {
        if (x >= 0 && x < picture.width() && y >= 0 && y < picture.height()) {
            picture.pixels()[y * picture.width() + x] = color | Picture.OPAQUE;
        }
    }
}
