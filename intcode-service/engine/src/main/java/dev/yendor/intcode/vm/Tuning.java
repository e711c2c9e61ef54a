package dev.yendor.intcode.vm;

/**
 * When the machine compiles. Tests shrink these so that tiny programs cross every boundary.
 *
 * @param hotSteps how many steps a region must have been interpreted for, over all runs of its program
 * @param slice about how many steps run between two looks at the profile
 * @param sample how many steps are traced after a slice
 * @param shortestHop if the tiers take turns after fewer steps than this on average, the interpreter alone is faster
 */
record Tuning(long hotSteps, int slice, int sample, int shortestHop) {
    /** A new region runs slower than the interpreter until HotSpot has compiled it, so it has to be worth that. */
    static final Tuning DEFAULT = new Tuning(4_000_000, 65_536, 96, 10);
}
