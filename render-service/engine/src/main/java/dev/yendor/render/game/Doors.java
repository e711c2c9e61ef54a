package dev.yendor.render.game;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/** The doors that have been touched; all others are shut. A door is in the way until it is nearly open. */
final class Doors {
    private static final int TICKS_TO_OPEN = 36;
    private static final int PASSABLE = 30;
    private static final int TICKS_LEFT_OPEN = 5 * Game.TICKS_A_SECOND;

    private final Map<Integer, Door> moving = new LinkedHashMap<>();

    /** Locked doors that have had their key, and secret doors that have been found. */
    private final BitSet freed = new BitSet();

    private static final class Door {
        int open;

        /** The ticks until it starts to shut. */
        int held;
    }

    double opening(int cell) {
        Door door = moving.get(cell);
        return door == null ? 0 : (double) door.open / TICKS_TO_OPEN;
    }

    boolean isPassable(int cell) {
        Door door = moving.get(cell);
        return door != null && door.open >= PASSABLE;
    }

    boolean isFreed(int cell) {
        return freed.get(cell);
    }

    void free(int cell) {
        freed.set(cell);
    }

    /** Opens a door that is shut or shutting, and shuts one that is open. */
    void toggle(int cell) {
        Door door = moving.computeIfAbsent(cell, shut -> new Door());
        door.held = door.held > 0 ? 0 : TICKS_TO_OPEN + TICKS_LEFT_OPEN;
    }

    /** @param keptOpen the doors that may not shut now */
    void slide(IntPredicate keptOpen) {
        moving.entrySet().removeIf(entry -> {
            Door door = entry.getValue();
            door.held = Math.max(keptOpen.test(entry.getKey()) ? 1 : 0, door.held - 1);
            door.open = Math.min(TICKS_TO_OPEN, door.open + (door.held > 0 ? 1 : -1));
            return door.open <= 0;
        });
    }
}
