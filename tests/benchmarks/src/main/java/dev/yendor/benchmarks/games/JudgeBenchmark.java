package dev.yendor.benchmarks.games;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.Judgement;
import dev.yendor.adventure.world.World;
import dev.yendor.contracts.random.SplitMix64;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Judges commands from their text. Three in four are possible where they are played, and the rest are random. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class JudgeBenchmark {
    private static final int COMMANDS = 10_000;

    private final Adventure adventure;
    private final List<String> commands = new ArrayList<>();

    public JudgeBenchmark() {
        World world = AdventurePart.hardestWorld();
        adventure = new Adventure(world);
        var random = new SplitMix64(1);
        var state = adventure.start();
        while (commands.size() < COMMANDS) {
            String command = random.nextInt(4) > 0
                    ? random.pick(adventure.legalCommands(state)).toString()
                    : random.pick(List.of("P", "D", "CA")) + (char) ('A' + random.nextInt(26));
            commands.add(command);
            state = adventure.play(state, adventure.parse(command)).state();
        }
    }

    @Benchmark
    @OperationsPerInvocation(COMMANDS)
    public Judgement judge() {
        return adventure.judge(commands);
    }
}
