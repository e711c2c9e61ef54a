package dev.yendor.intcode.vm;

import dev.yendor.intcode.program.Instruction;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The regions compiled for a program so far. It never changes, so any number of machines can share one.
 *
 * <p>No region stores to a fixed address that any region has baked. Every other store, in any tier, looks at {@link
 * #marks} first, and so does a region's every read of a computed address.
 */
final class Compilation {
    static final Compilation NONE = new Compilation(List.of());

    /** The mark of a cell that a region holds in a local variable, and that is stale in memory while it runs. */
    static final byte HELD = -1;

    /** The mark of a cell whose value a region has as a constant. */
    static final byte BAKED = 1;

    /** A region, its plan without the instructions' contents, and the values of its baked cells. */
    record Part(
            Region region,
            int[] instructions,
            int[] cold,
            int[] entries,
            int[] baked,
            long[] values,
            int[] held,
            boolean framed,
            int codeEnd,
            int memoryNeeded) {

        static Part of(Region region, RegionPlan plan, long[] memory) {
            int[] baked = plan.baked().stream().toArray();
            int[] held = plan.held().stream().mapToInt(Integer::intValue).toArray();

            return new Part(
                    region,
                    plan.instructions().stream().mapToInt(Instruction::address).toArray(),
                    plan.cold(),
                    plan.entries().stream().toArray(),
                    baked,
                    Arrays.stream(baked).mapToLong(cell -> memory[cell]).toArray(),
                    held,
                    plan.framed(),
                    plan.codeEnd(),
                    plan.memoryNeeded());
        }
    }

    final List<Part> parts;

    /** By address, the region that can start there. */
    final @Nullable Region[] entries;

    /** By address, {@link #HELD}, {@link #BAKED} or 0. No cell past its end is either. */
    final byte[] marks;

    final int memoryNeeded;

    private Compilation(List<Part> parts) {
        this.parts = parts;
        memoryNeeded = parts.stream().mapToInt(Part::memoryNeeded).max().orElse(0);
        marks = new byte[parts.stream().mapToInt(Part::codeEnd).max().orElse(0)];
        entries = new Region[marks.length];
        for (Part part : parts) {
            Arrays.stream(part.entries).forEach(entry -> entries[entry] = part.region);
            Arrays.stream(part.baked).forEach(cell -> marks[cell] = BAKED);
            Arrays.stream(part.held).forEach(cell -> marks[cell] = HELD);
        }
    }

    Compilation with(List<Part> more) {
        return more.isEmpty()
                ? this
                : new Compilation(Stream.concat(parts.stream(), more.stream()).toList());
    }

    /** Without the regions whose bets the program has since been seen to break. */
    Compilation suiting(Observations observations, long hotSteps) {
        List<Part> kept = parts.stream()
                .filter(part -> Arrays.stream(part.baked).noneMatch(observations.changing::get))
                .filter(part -> Arrays.stream(part.held).noneMatch(observations.aliased::get))
                .filter(part ->
                        observations.heatAt(part.cold) < Math.max(hotSteps, observations.heatAt(part.instructions) / 4))
                .filter(part -> !part.framed || observations.lowestFrame >= marks.length)
                .toList();
        return kept.size() == parts.size() ? this : new Compilation(kept);
    }

    /** The baked cells that hold something else in this memory, which is at least as long as needed. */
    BitSet mismatches(long[] memory) {
        var mismatches = new BitSet();
        for (Part part : parts) {
            for (int i = 0; i < part.baked.length; i++) {
                if (memory[part.baked[i]] != part.values[i]) {
                    mismatches.set(part.baked[i]);
                }
            }
        }
        return mismatches;
    }

    boolean bakes(long cell) {
        return cell >= 0 && cell < marks.length && marks[(int) cell] == BAKED;
    }

    @Nullable
    Region entryAt(long address) {
        return address < entries.length ? entries[(int) address] : null;
    }
}
