package dev.yendor.intcode.vm;

import java.util.stream.LongStream;

/**
 * A run of which only the end of the output is kept, so that only its steps bound how much it may put out.
 *
 * @param run has the outputs that were kept
 * @param count how many there were in all
 */
public record LastOutputs(Run run, long count) {
    private static final int AT_ONCE = 1 << 16;

    public static LastOutputs of(Machine machine, long steps, Stops stops, int keep) {
        long[] kept = {};
        long done = 0;
        long count = 0;
        while (true) {
            Run part = machine.run(new Budget(steps - done, Math.max(AT_ONCE, keep)), stops);
            done += part.steps();
            count += part.output().length;
            kept = LongStream.concat(LongStream.of(kept), LongStream.of(part.output()))
                    .skip(Math.max(0, kept.length + part.output().length - keep))
                    .toArray();
            if (part.status() != Status.OUTPUT_LIMIT) {
                return new LastOutputs(new Run(part.status(), kept, done, part.trap(), part.watched()), count);
            }
        }
    }
}
