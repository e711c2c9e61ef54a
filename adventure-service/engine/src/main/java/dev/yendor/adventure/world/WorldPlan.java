package dev.yendor.adventure.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world as a user writes it, not yet checked.
 *
 * @param rooms the items in each of the ten rooms, such as {@code YZ}
 * @param recipes such as {@code YZJ}; absent means none
 * @param capacity how many items can be held
 */
public record WorldPlan(
        @Nullable List<String> rooms,
        @Nullable List<String> recipes,
        @Nullable Integer capacity) {

    /** @throws BadInputException with the faults of the plan */
    public World check() {
        return new WorldReader().read(this);
    }
}
