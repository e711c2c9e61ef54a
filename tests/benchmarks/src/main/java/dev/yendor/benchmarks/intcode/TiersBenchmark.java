package dev.yendor.benchmarks.intcode;

import dev.yendor.intcode.vm.CodeCache;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Whole runs of a program, from loading it to its halt. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class TiersBenchmark {
    /** Every region of the long program is hot by then. */
    private static final long WARMING_STEPS = 600_000_000;

    private static final int MOST_WARMING_RUNS = 1_000;

    @Param({"sieve", "recursion", "short", "camera", "long", "restless", "file"})
    String program;

    private final CodeCache off = new CodeCache(0);
    private Workload workload;

    /** A cache that has seen the program many times. */
    @State(Scope.Thread)
    public static class Warm {
        final CodeCache code = new CodeCache(CodeCache.DEFAULT_BYTES);

        @Setup
        public void fill(TiersBenchmark benchmark) {
            long steps = 0;
            for (int runs = 0; steps < WARMING_STEPS && runs < MOST_WARMING_RUNS; runs++) {
                steps += benchmark.workload.runOn(code).steps();
            }
        }
    }

    @Setup
    public void load() throws IOException {
        workload = Workload.named(program);
    }

    /** What each way of running has taken, in all. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long steps;
        public long interpreterNanos;
        public long coldNanos;
        public long warmNanos;

        @Setup(Level.Iteration)
        public void clear() {
            steps = 0;
            interpreterNanos = 0;
            coldNanos = 0;
            warmNanos = 0;
        }
    }

    /** The three take turns, because a machine's speed drifts by more than they may differ. */
    @Benchmark
    public void race(Warm warm, Totals totals) {
        long start = System.nanoTime();
        totals.steps += workload.runOn(off).steps();
        long interpreted = System.nanoTime();
        // A program that has never been seen pays for profiling and compiling.
        workload.runOn(new CodeCache(CodeCache.DEFAULT_BYTES));
        long ranCold = System.nanoTime();
        workload.runOn(warm.code);
        totals.warmNanos += System.nanoTime() - ranCold;
        totals.coldNanos += ranCold - interpreted;
        totals.interpreterNanos += interpreted - start;
    }
}
