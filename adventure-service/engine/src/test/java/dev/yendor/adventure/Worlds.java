package dev.yendor.adventure;

import dev.yendor.adventure.world.World;
import dev.yendor.adventure.world.WorldPlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Worlds for tests. */
public final class Worlds {
    private Worlds() {}

    /** Rooms are separated by slashes, and those left out are empty. */
    public static World of(String rooms, int capacity, String... recipes) {
        List<String> all = new ArrayList<>(List.of(rooms.split("/", -1)));
        all.addAll(Collections.nCopies(World.ROOMS - all.size(), ""));
        return new WorldPlan(all, List.of(recipes), capacity).check();
    }
}
