package dev.yendor.intcode.vm;

import dev.yendor.intcode.program.ControlFlow;
import dev.yendor.intcode.program.Instruction;
import java.util.BitSet;
import java.util.List;

/** What all runs of one program have shown about it, and the code compiled from that. Safe to share among threads. */
final class Profile {
    private static final int LONGEST_PATIENCE = 64;
    private static final int BYTES_A_REGION = 64 * 1024;
    private static final int BYTES_A_CELL = 6;

    /** About how much memory the largest run has used. The next run, if it must grow, grows to this at once. */
    volatile int usualLength;

    private final Tuning tuning;
    private final boolean faultsOnOverflow;
    private final Observations observations = new Observations();
    private long stepsSincePlan;
    private int patience = 1;
    private volatile Compilation code = Compilation.NONE;
    private volatile long bytes;

    /** One traced instruction, the relative base that it ran with, and where control went next. */
    record Sample(Instruction instruction, long base, long next) {}

    Profile(Tuning tuning, boolean faultsOnOverflow) {
        this.tuning = tuning;
        this.faultsOnOverflow = faultsOnOverflow;
    }

    Compilation code() {
        return code;
    }

    /** Roughly the heap, metaspace and native code that this holds. */
    long bytes() {
        return bytes;
    }

    /** Gives up the regions that took these cells for constants; later ones will read them from memory. */
    synchronized void cellsChange(BitSet cells) {
        observations.changing.or(cells);
        code = code.suiting(observations, tuning.hotSteps());
    }

    /**
     * Takes in a trace that stands for {@code steps} steps, and compiles whatever has become hot.
     *
     * @return how many regions were compiled
     */
    synchronized int observe(List<Sample> trace, long steps, long[] memory) {
        long weight = Math.max(1, steps / trace.size());
        trace.forEach(sample -> observations.note(sample, weight));
        stepsSincePlan += steps;
        int compiled = stepsSincePlan >= patience * tuning.hotSteps() ? compile(memory) : 0;
        bytes = observations.bytes()
                + (long) code.parts.size() * BYTES_A_REGION
                + (long) code.marks.length * BYTES_A_CELL;
        return compiled;
    }

    /** Each attempt waits twice as long as the last, so a program that defeats the compiler pays little for it. */
    private int compile(long[] memory) {
        stepsSincePlan = 0;
        patience = Math.min(2 * patience, LONGEST_PATIENCE);
        int end = Math.min(memory.length, Observations.CODE_END);
        ControlFlow flow = ControlFlow.from(observations.heat.keySet(), memory, end, observations.changing);
        cellsChange(flow.written());
        var planner = new Planner(flow, observations.heat, code, tuning.hotSteps() / 2);
        List<Compilation.Part> parts = planner.compile(chosen -> {
            var plan = new RegionPlan(chosen, flow, observations, end);
            Region region = RegionCompiler.compile(plan, faultsOnOverflow);
            return region == null ? null : Compilation.Part.of(region, plan, memory);
        });
        code = code.with(parts);
        return parts.size();
    }
}
