package dev.yendor.benchmarks.games;

import dev.yendor.adventure.generator.Wish;
import dev.yendor.adventure.generator.WorldGenerator;
import dev.yendor.adventure.solver.Solver;
import dev.yendor.adventure.world.ArgumentForm;
import dev.yendor.adventure.world.World;
import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.benchmarks.Timings;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** The adventure's engine, in process. */
public final class AdventurePart implements Part {
    private static final int WORLDS = 1000;

    @Override
    public String name() {
        return "adventure";
    }

    @Override
    public List<Figure> measure() throws RunnerException {
        World hardest = hardestWorld();
        var solver = new Solver(hardest, Solver.DEFAULT_LIMIT);
        boolean shortest = solver.solve(hardest.start()).commands().size() == 31;

        int unsolved = 0;
        int mostStates = 0;
        for (int seed = 0; seed < WORLDS; seed++) {
            World world =
                    WorldGenerator.generate(seed, Wish.ofLength(15, 30)).world().check();
            var again = new Solver(world, Solver.DEFAULT_LIMIT);
            int length = again.solve(world.start()).commands().size();
            unsolved += length >= 15 && length <= 30 ? 0 : 1;
            mostStates = Math.max(mostStates, again.statesSeen());
        }

        double millions = 1000 / Timings.of(JudgeBenchmark.class).get("judge");
        return List.of(
                new Figure(
                        "States seen in solving the 31-command world",
                        solver.statesSeen(),
                        "",
                        "under 1000",
                        shortest && solver.statesSeen() < 1000),
                new Figure(
                        "Of 1,000 generated worlds, those not solved in 15 to 30 commands",
                        unsolved,
                        "",
                        "none",
                        unsolved == 0),
                Figure.of("Most states seen in solving one of them", mostStates, ""),
                new Figure("Judging, in millions of commands a second", millions, "", "at least 10", millions >= 10));
    }

    /** The last of the published cases. */
    static World hardestWorld() {
        return ArgumentForm.parse(
                        List.of("BFK,LG,M,N,O,CDE,PQR,U,W,,10,BPT,CQS,TSH,HUI,IWV,VFA,GRX,MXZ,ANY,YZJ,5".split(",")))
                .world();
    }
}
