package dev.yendor.intcode.vm;

import java.util.Set;

/**
 * Where a debugger wants a run to stop.
 *
 * @param breakpoints stop before the instruction at one of these addresses
 * @param watches stop after a write to one of these cells
 */
public record Stops(Set<Long> breakpoints, Set<Long> watches) {
    public static final Stops NONE = new Stops(Set.of(), Set.of());

    boolean isEmpty() {
        return breakpoints.isEmpty() && watches.isEmpty();
    }
}
