package dev.yendor.render.generate;

import dev.yendor.contracts.random.SplitMix64;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rooms of uneven sizes on a lattice, joined by straight corridors into a tree whose root is in a corner. */
public final class Rooms {
    private final Floorplan plan;
    private final List<Room> rooms = new ArrayList<>();

    /**
     * @param hub where its corridors cross, which is never beside its walls
     * @param doorway the cell of the corridor from its parent that lies between two walls; the root has none
     * @param depth how many corridors lead to it from the root
     */
    public record Room(
            Floorplan.Area area, int hub, @Nullable Room parent, int doorway, int depth) {}

    /** One column or row of the lattice: its two walls, and the line that its corridors follow. */
    private record Strip(int from, int middle, int to) {}

    private record Link(int plot, int fromPlot, Room from) {}

    /** @param smallest the fewest cells across a plot, from 3; a room may be a cell short of its plot on each side */
    public Rooms(int columns, int rows, int smallest, int largest, SplitMix64 random) {
        this(strips(columns, smallest, largest, random), strips(rows, smallest, largest, random), random);
    }

    /** As many rooms as fill a map of exactly this size, which is at least 5 by 5. */
    static Rooms filling(int width, int height, SplitMix64 random) {
        return new Rooms(stripsFilling(width, random), stripsFilling(height, random), random);
    }

    private Rooms(List<Strip> across, List<Strip> down, SplitMix64 random) {
        int columns = across.size();
        int rows = down.size();
        plan = new Floorplan(across.get(columns - 1).to + 1, down.get(rows - 1).to + 1, random);

        var dug = new BitSet();
        List<Link> frontier = new ArrayList<>();
        int plot = random.nextInt(2) * (columns - 1) + random.nextInt(2) * (rows - 1) * columns;
        Link link = null;
        while (true) {
            Room room = dig(across.get(plot % columns), down.get(plot / columns), link, plot, random);
            rooms.add(room);
            dug.set(plot);
            for (int next : new int[] {plot - columns, plot + 1, plot + columns, plot - 1}) {
                boolean isBeside = next / columns == plot / columns || next % columns == plot % columns;
                if (next >= 0 && next < columns * rows && isBeside) {
                    frontier.add(new Link(next, plot, room));
                }
            }
            do {
                if (frontier.isEmpty()) {
                    return;
                }
                Collections.swap(frontier, random.nextInt(frontier.size()), frontier.size() - 1);
                link = frontier.remove(frontier.size() - 1);
            } while (dug.get(link.plot));
            plot = link.plot;
        }
    }

    private static List<Strip> strips(int count, int smallest, int largest, SplitMix64 random) {
        List<Strip> strips = new ArrayList<>();
        for (int from = 0; strips.size() < count; from = strips.get(strips.size() - 1).to) {
            int to = from + random.between(smallest, largest) + 1;
            strips.add(new Strip(from, random.between(from + 2, to - 2), to));
        }
        return strips;
    }

    private static List<Strip> stripsFilling(int side, SplitMix64 random) {
        List<Strip> strips = new ArrayList<>();
        for (int from = 0; from < side - 1; from = strips.get(strips.size() - 1).to) {
            int wanted = from + random.between(6, 9);
            int to = side - 1 - wanted < 5 ? side - 1 : wanted;
            strips.add(new Strip(from, random.between(from + 2, to - 2), to));
        }
        return strips;
    }

    private Room dig(Strip column, Strip row, @Nullable Link link, int plot, SplitMix64 random) {
        var area = new Floorplan.Area(
                Math.min(column.middle - 1, column.from + 1 + random.nextInt(2)),
                Math.min(row.middle - 1, row.from + 1 + random.nextInt(2)),
                Math.max(column.middle + 1, column.to - 1 - random.nextInt(2)),
                Math.max(row.middle + 1, row.to - 1 - random.nextInt(2)));
        plan.dig(area);
        int hub = plan.cell(column.middle, row.middle);
        if (link == null) {
            return new Room(area, hub, null, Floorplan.NOWHERE, 0);
        }
        int first = Math.min(hub, link.from.hub);
        int last = Math.max(hub, link.from.hub);
        plan.dig(new Floorplan.Area(plan.x(first), plan.y(first), plan.x(last), plan.y(last)));
        boolean comesAfter = link.fromPlot < plot;
        int doorway = plan.y(first) == plan.y(last)
                ? plan.cell(comesAfter ? column.from : column.to, row.middle)
                : plan.cell(column.middle, comesAfter ? row.from : row.to);
        return new Room(area, hub, link.from, doorway, link.from.depth + 1);
    }

    public Floorplan plan() {
        return plan;
    }

    /** The root first, and every room after its parent. */
    public List<Room> all() {
        return Collections.unmodifiableList(rooms);
    }

    /** The rooms from the root to one that is as deep as any. */
    public List<Room> longestWay() {
        List<Room> way = new ArrayList<>();
        for (Room room = Collections.max(rooms, Comparator.comparingInt(Room::depth));
                room != null;
                room = room.parent) {
            way.add(0, room);
        }
        return way;
    }
}
