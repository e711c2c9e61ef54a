package dev.yendor.cli.intcode;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.intcode.scaffold.Outcome;
import dev.yendor.intcode.scaffold.Report;
import dev.yendor.intcode.scaffold.RobotProgram;
import dev.yendor.intcode.scaffold.Routines;
import dev.yendor.intcode.scaffold.Scaffold;
import dev.yendor.intcode.scaffold.Solver;
import dev.yendor.intcode.vm.Budget;
import dev.yendor.intcode.vm.CodeCache;
import dev.yendor.intcode.vm.Host;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "scaffold",
        description = "Solve the scaffold of a program or a camera view, or try your own routines on it."
                + " Exit status 0 if the robot visits it all.")
final class ScaffoldCommand implements Callable<Integer> {
    private static final String CLEAR = "\033[2J";
    private static final String HOME = "\033[H";

    @Mixin
    SourceFile file;

    @Option(names = "--json", description = "Print the server's reply instead.")
    boolean json;

    @ArgGroup(exclusive = false)
    @Nullable
    OwnRoutines own;

    @Option(names = "--video", description = "Turn the program's video feed on, and play it.")
    boolean video;

    @Option(names = "--fps", paramLabel = "N", description = "Frames a second for --video in a terminal. Default: 30.")
    int fps = 30;

    static final class OwnRoutines {
        @Option(names = "--main", required = true, paramLabel = "CALLS", description = "A main routine, such as A,B,A.")
        String main;

        @Option(names = "-A", required = true, paramLabel = "ACTIONS", description = "Function A, such as R,8,L,4.")
        String a;

        @Option(names = "-B", paramLabel = "ACTIONS", description = "Function B. Default: L.")
        String b = "L";

        @Option(names = "-C", paramLabel = "ACTIONS", description = "Function C. Default: L.")
        String c = "L";
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (fps < 1) {
            throw new BadInputException(Fault.in("--fps", "bad-value", "must be at least 1"));
        }
        Report report = report(file.text());
        if (json) {
            System.out.println(JsonMapper.builder()
                    .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
                    .serializationInclusion(JsonInclude.Include.NON_NULL)
                    .build()
                    .writeValueAsString(report));
        } else {
            play(requireNonNullElse(report.frames(), List.of(report.view())));
            print(report);
        }
        return report.outcome() == Outcome.SOLVED && (report.message() == null || report.dust() != null) ? 0 : 1;
    }

    private Report report(String text) {
        Routines routines = own == null ? null : new Routines(own.main, List.of(own.a, own.b, own.c));
        var task = new Report.Task(routines, video, Solver.DEFAULT_WORK);
        if (!Scaffold.looksLikeView(text)) {
            Host host = Host.with(new CodeCache(CodeCache.DEFAULT_BYTES));
            var program = new RobotProgram(file.program(text), host, Budget.DEFAULT);
            return file.read(() -> Report.on(program, task));
        }
        if (video) {
            throw new BadInputException(Fault.in("--video", "no-program", "the feed comes from a program, not a view"));
        }
        return Report.on(file.read(() -> Scaffold.parse(text)), task);
    }

    private void play(List<String> frames) throws InterruptedException {
        boolean animated = video && System.console() != null;
        System.out.print(animated ? CLEAR : "");
        for (String frame : frames) {
            System.out.println((animated ? HOME : "") + frame);
            Thread.sleep(animated ? 1_000 / fps : 0);
        }
    }

    private static void print(Report report) {
        row("Intersections", report.intersections().size());
        row("Alignment", report.alignment());
        row("Outcome", report.outcome() + (report.reason() == null ? "" : ": " + report.reason()));
        row("Route", report.route());
        row("Main", report.main());
        requireNonNullElse(report.functions(), Map.<String, String>of()).forEach(ScaffoldCommand::row);
        row("Dust", report.dust());
        row("Message", report.message());
    }

    private static void row(String name, @Nullable Object value) {
        if (value != null) {
            System.out.printf("%-14s %s%n", name, value);
        }
    }
}
