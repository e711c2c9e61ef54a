package dev.yendor.render.server.download;

import dev.yendor.render.frame.Box;
import java.awt.image.Raster;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * One polygon that encloses exactly a thing's pixels, by the even-odd rule. It runs along the pixels' edges. The thing may
 * have holes, or be seen in several parts: each further loop is reached along a line that has no width.
 */
final class Outline {
    /** East, south, west and north. */
    private static final int[] DX = {1, 0, -1, 0};

    private static final int[] DY = {0, 1, 0, -1};

    /** Of a long polygon, only so many corners are tried as the nearest to a new loop. */
    private static final int MOST_TRIED = 2000;

    private final Raster instances;
    private final Box box;

    /** The pixels of the box whose top edge has been traced. */
    private final BitSet traced = new BitSet();

    /** A corner of a pixel. */
    record Corner(int x, int y) {}

    private Outline(Raster instances, Box box) {
        this.instances = instances;
        this.box = box;
    }

    static List<Corner> of(Raster instances, Box box) {
        var outline = new Outline(instances, box);
        List<Corner> polygon = new ArrayList<>();
        for (int y = box.y(); y < box.y() + box.height(); y++) {
            for (int x = box.x(); x < box.x() + box.width(); x++) {
                if (outline.isInside(x, y) && !outline.isInside(x, y - 1) && !outline.traced.get(outline.index(x, y))) {
                    join(polygon, outline.trace(x, y));
                }
            }
        }
        return polygon;
    }

    /** Follows the edge with the thing on its right, from a pixel's top left corner back to it. */
    private List<Corner> trace(int startX, int startY) {
        List<Corner> loop = new ArrayList<>();
        int x = startX;
        int y = startY;
        int heading = 0;
        do {
            if (heading == 0) {
                traced.set(index(x, y));
            }
            x += DX[heading];
            y += DY[heading];
            int left = (heading + 3) % 4;
            int next = isOnTheRight(x, y, left) ? left : isOnTheRight(x, y, heading) ? heading : (heading + 1) % 4;
            if (next != heading) {
                loop.add(new Corner(x, y));
            }
            heading = next;
        } while (x != startX || y != startY || heading != 0);
        return loop;
    }

    /** Whether the thing has the pixel to the right of an edge that leaves a corner. */
    private boolean isOnTheRight(int x, int y, int heading) {
        return isInside(heading == 1 || heading == 2 ? x - 1 : x, heading >= 2 ? y - 1 : y);
    }

    private boolean isInside(int x, int y) {
        return x >= box.x()
                && x < box.x() + box.width()
                && y >= box.y()
                && y < box.y() + box.height()
                && instances.getSample(x, y, 0) == box.instance();
    }

    private int index(int x, int y) {
        return (y - box.y()) * box.width() + x - box.x();
    }

    /** Goes out to the loop, round it, and back, where the two are close. */
    private static void join(List<Corner> polygon, List<Corner> loop) {
        if (polygon.isEmpty()) {
            polygon.addAll(loop);
            return;
        }
        int entry = nearest(loop, polygon.get(nearest(polygon, loop.get(0))));
        int exit = nearest(polygon, loop.get(entry));
        Collections.rotate(loop, -entry);
        loop.add(loop.get(0));
        loop.add(polygon.get(exit));
        polygon.addAll(exit + 1, loop);
    }

    private static int nearest(List<Corner> corners, Corner to) {
        int best = 0;
        long least = Long.MAX_VALUE;
        for (int i = 0; i < corners.size(); i += 1 + corners.size() / MOST_TRIED) {
            long dx = (long) corners.get(i).x - to.x;
            long dy = (long) corners.get(i).y - to.y;
            if (dx * dx + dy * dy < least) {
                least = dx * dx + dy * dy;
                best = i;
            }
        }
        return best;
    }
}
