package dev.yendor.benchmarks;

import dev.yendor.benchmarks.chaos.ChaosPart;
import dev.yendor.benchmarks.chaos.RollingPart;
import dev.yendor.benchmarks.games.AdventurePart;
import dev.yendor.benchmarks.games.ContestPart;
import dev.yendor.benchmarks.games.JournalPart;
import dev.yendor.benchmarks.intcode.ServicePart;
import dev.yendor.benchmarks.intcode.TiersPart;
import dev.yendor.benchmarks.render.DrawingPart;
import dev.yendor.benchmarks.render.EncodingPart;
import dev.yendor.benchmarks.render.PythonPart;
import dev.yendor.benchmarks.scaling.ScalingPart;
import dev.yendor.benchmarks.soak.ExportsPart;
import dev.yendor.benchmarks.soak.SoakPart;
import dev.yendor.benchmarks.stack.DatasetsPart;
import dev.yendor.benchmarks.stack.FarmPart;
import dev.yendor.benchmarks.stack.GatewayPart;
import dev.yendor.benchmarks.stack.RestPart;
import dev.yendor.benchmarks.stack.ResumePart;
import dev.yendor.benchmarks.stack.ScalePart;
import dev.yendor.benchmarks.stack.StartPart;
import java.util.List;

/** Runs the parts named as arguments, or all. Exit status: 0 every bar is met, 1 one is missed, 2 no such part. */
public final class Benchmarks {
    private static final List<Part> PARTS = List.of(
            // Games
            new AdventurePart(),
            new JournalPart(),
            new ContestPart(),
            new SoakPart(),
            new ChaosPart(),
            new RollingPart(),

            // Rendering
            new DrawingPart(),
            new EncodingPart(),
            new PythonPart(),

            // Intcode
            new TiersPart(),
            new ServicePart(),

            // The running stack
            new FarmPart(),
            new ScalingPart(),
            new ScalePart(),
            new DatasetsPart(),
            new ExportsPart(),
            new ResumePart(),
            new GatewayPart(),
            new StartPart(),
            new RestPart());

    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        List<String> names = PARTS.stream().map(Part::name).toList();
        List<String> wanted = args.length == 0
                ? PARTS.stream().filter(Part::runsByDefault).map(Part::name).toList()
                : List.of(args);
        if (!names.containsAll(wanted)) {
            System.err.println("The parts are: " + String.join(", ", names));
            System.exit(2);
        }
        boolean allMet = true;
        for (String name : wanted) {
            System.out.println(name);
            for (Figure figure : PARTS.get(names.indexOf(name)).measure()) {
                System.out.println(figure.line());
                allMet &= figure.met();
            }
        }
        System.exit(allMet ? 0 : 1);
    }
}
