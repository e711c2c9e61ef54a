package dev.yendor.render.task.mission;

import static dev.yendor.render.task.mission.Cast.by;
import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.cub.Tile;
import dev.yendor.render.game.Inventory;
import dev.yendor.render.game.World;
import dev.yendor.render.generate.Floorplan;
import dev.yendor.render.generate.Rooms;
import dev.yendor.render.generate.Theme;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Rooms with the exit in the deepest. Every locked door is on the way there, with a key somewhere before it, so no key
 * can be wasted. The keys task has nothing else, and the gauntlet adds enemies, traps and supplies.
 */
public record Dungeon(Inventory inventory) implements Mission {
    public static final Design KEYS = new Design(
            2,
            "Walk into the exit, a glowing portal. Locked doors, of steel with a golden keyhole, bar the way. Walk over a key to take it. Using a locked door spends a key, and any key fits any lock.",
            new Prizes(0.5, 0, 0.1),
            List.of(300, 600, 1000, 1500, 2000),
            List.of(Dungeon::keys));

    public static final Design GAUNTLET = new Design(
            5,
            "Walk into the exit, a glowing portal, past enemies and spikes. Walk over medkits, ammunition and keys to take them. Using a locked door, of steel with a golden keyhole, spends a key.",
            new Prizes(0.5, 0.05, 0.02),
            List.of(300, 600, 1000, 1500, 2000),
            List.of(Dungeon::gauntlet));

    private static Dealt keys(int difficulty, SplitMix64 random) {
        Rooms rooms = layOut(difficulty, by(difficulty, 1, 1, 2, 3, 4), random);
        decorate(rooms, random);
        return new Dealt(
                Cast.cub(rooms.plan(), Cast.EXIT_LINE + Cast.ITEM_LINES, random), new Dungeon(Inventory.START));
    }

    private static Dealt gauntlet(int difficulty, SplitMix64 random) {
        Rooms rooms = layOut(difficulty, by(difficulty, 0, 0, 1, 1, 2), random);
        Floorplan plan = rooms.plan();
        String enemies = "ggwgwd".substring(0, by(difficulty, 2, 3, 4, 6, 6));
        for (Rooms.Room room : rooms.all().subList(1, rooms.all().size())) {
            plan.scatter(
                    room.area(), random.between(by(difficulty, 1, 1, 1, 1, 2), by(difficulty, 1, 2, 2, 2, 3)), enemies);
            plan.scatter(room.area(), 1, "" + Cast.AMMO);
            plan.scatter(room.area(), 1, "" + Cast.MEDKIT);
            plan.obstruct(room.area(), by(difficulty, 0, 0, 1, 1, 1), "" + Cast.TRAP);
        }
        decorate(rooms, random);
        String lines = Cast.EXIT_LINE + Cast.ITEM_LINES + Cast.enemyLines(by(difficulty, 1, 1, 2, 2, 2));
        return new Dealt(Cast.cub(plan, lines, random), new Dungeon(Cast.armedWith(16)));
    }

    private static Rooms layOut(int difficulty, int locks, SplitMix64 random) {
        var rooms = new Rooms(by(difficulty, 2, 2, 3, 3, 4), by(difficulty, 1, 2, 2, 3, 3), 4, 6, random);
        Floorplan plan = rooms.plan();
        List<Rooms.Room> way = rooms.longestWay();
        plan.start(plan.pick(way.get(0).area(), any -> true));
        Rooms.Room last = way.get(way.size() - 1);
        plan.put(plan.pick(last.area(), cell -> plan.distance(cell, last.doorway()) > 2), Cast.EXIT);
        for (Rooms.Room room : rooms.all()) {
            if (room.parent() != null && difficulty > 1 && random.nextInt(2) == 0) {
                plan.put(room.doorway(), 'D');
            }
        }

        int opened = 0;
        for (int lock = 1; lock <= locks; lock++) {
            int locked = (lock * (way.size() - 1) + locks - 1) / locks;
            plan.put(way.get(locked).doorway(), 'L');
            plan.scatter(hidingPlace(rooms, way, opened, locked).area(), 1, "" + Cast.KEY);
            opened = locked;
        }
        return rooms;
    }

    /** Of the rooms that branch off the way between two of its steps, the one that is farthest from it. */
    private static Rooms.Room hidingPlace(Rooms rooms, List<Rooms.Room> way, int from, int until) {
        Rooms.Room best = way.get(from);
        int longestDetour = 0;
        for (Rooms.Room room : rooms.all()) {
            Rooms.Room fork = room;
            while (way.get(fork.depth()).hub() != fork.hub()) {
                fork = requireNonNull(fork.parent());
            }
            if (fork.depth() >= from && fork.depth() < until && room.depth() - fork.depth() > longestDetour) {
                best = room;
                longestDetour = room.depth() - fork.depth();
            }
        }
        return best;
    }

    static void decorate(Rooms rooms, SplitMix64 random) {
        for (Rooms.Room room : rooms.all()) {
            rooms.plan().obstruct(room.area(), random.nextInt(3), Theme.SOLIDS);
            rooms.plan().scatter(room.area(), random.nextInt(2), Theme.DECOR);
            Cast.paper(rooms.plan(), room.area(), random);
        }
    }

    /** An exit is only in reach once no key is wanting, and by then every key has been taken. */
    @Override
    public IntPredicate goals(World world) {
        boolean wantsKey = world.inventory().keys() == 0;
        return cell -> world.grid().kind(cell) == Tile.Kind.EXIT
                || wantsKey && world.grid().kind(cell) == Tile.Kind.KEY && !world.isTaken(cell);
    }
}
