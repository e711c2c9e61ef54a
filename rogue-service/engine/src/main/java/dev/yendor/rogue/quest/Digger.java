package dev.yendor.rogue.quest;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.rogue.grid.Square;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Digs one level: a room in each plot of a 3 by 3 grid, joined by a random spanning tree of corridors and a few more.
 * A seed must give the same dungeon in every release, so any change here needs a new generator version.
 */
final class Digger {
    private static final int PLOTS = 3;
    private static final int PLOT_WIDTH = 20;
    private static final int PLOT_HEIGHT = 7;
    private static final int EXTRA_CORRIDORS = 2;

    static final int WIDTH = PLOTS * PLOT_WIDTH;
    static final int HEIGHT = PLOTS * PLOT_HEIGHT;

    private final SplitMix64 random;
    private final char[][] squares = new char[HEIGHT][WIDTH];
    private final List<Room> rooms = new ArrayList<>();

    private record Room(int left, int top, int right, int bottom) {}

    /** Two plots side by side, or one above the other. */
    private record Link(int from, int to) {}

    Digger(SplitMix64 random) {
        this.random = random;
    }

    /** @param goal the mark for the far end: stairs down or the amulet */
    Level dig(char goal) {
        for (char[] row : squares) {
            Arrays.fill(row, '#');
        }
        List<Link> links = new ArrayList<>();
        for (int plot = 0; plot < PLOTS * PLOTS; plot++) {
            digRoom(plot % PLOTS * PLOT_WIDTH, plot / PLOTS * PLOT_HEIGHT);
            if (plot % PLOTS > 0) {
                links.add(new Link(plot - 1, plot));
            }
            if (plot >= PLOTS) {
                links.add(new Link(plot - PLOTS, plot));
            }
        }
        join(links);

        // The two ends are in the outer columns, so that every level has to be crossed.
        int side = random.nextInt(2) * (PLOTS - 1);
        mark(rooms.get(random.nextInt(PLOTS) * PLOTS + side), '<');
        mark(rooms.get(random.nextInt(PLOTS) * PLOTS + PLOTS - 1 - side), goal);
        return Level.of(Arrays.stream(squares).map(String::new).toList());
    }

    /** The room keeps two squares from its plot's right and bottom edges, which leaves space for corridors to bend. */
    private void digRoom(int plotLeft, int plotTop) {
        int width = random.between(5, PLOT_WIDTH - 7);
        int height = random.between(3, PLOT_HEIGHT - 3);
        int left = plotLeft + random.between(1, PLOT_WIDTH - 2 - width);
        int top = plotTop + random.between(1, PLOT_HEIGHT - 2 - height);
        var room = new Room(left, top, left + width - 1, top + height - 1);
        rooms.add(room);
        clear(room.left, room.top, room.right, room.bottom);
    }

    private void join(List<Link> links) {
        random.shuffle(links);
        int[] region = IntStream.range(0, rooms.size()).toArray();
        int extras = 0;
        for (Link link : links) {
            int kept = region[link.from];
            int merged = region[link.to];
            if (kept != merged || extras++ < EXTRA_CORRIDORS) {
                Arrays.setAll(region, plot -> region[plot] == merged ? kept : region[plot]);
                digCorridor(rooms.get(link.from), rooms.get(link.to), link.to == link.from + 1);
            }
        }
    }

    private void digCorridor(Room from, Room to, boolean sideBySide) {
        Square start = squareIn(from, 0);
        Square end = squareIn(to, 0);
        if (sideBySide) {
            int bend = random.between(from.right + 2, to.left - 2);
            clear(start.x(), start.y(), bend, start.y());
            clear(bend, start.y(), bend, end.y());
            clear(bend, end.y(), end.x(), end.y());
        } else {
            int bend = random.between(from.bottom + 2, to.top - 2);
            clear(start.x(), start.y(), start.x(), bend);
            clear(start.x(), bend, end.x(), bend);
            clear(end.x(), bend, end.x(), end.y());
        }
    }

    private void mark(Room room, char mark) {
        Square square = squareIn(room, 1);
        squares[square.y()][square.x()] = mark;
    }

    private Square squareIn(Room room, int inset) {
        return new Square(
                random.between(room.left + inset, room.right - inset),
                random.between(room.top + inset, room.bottom - inset));
    }

    /** Makes floor of the rectangle between two corners. */
    private void clear(int x1, int y1, int x2, int y2) {
        for (int y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
            Arrays.fill(squares[y], Math.min(x1, x2), Math.max(x1, x2) + 1, '.');
        }
    }
}
