package dev.yendor.grader.leaks;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Check.Verdict;
import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.check.Group;
import dev.yendor.grader.parsing.ParsingChecks;
import dev.yendor.grader.parsing.SceneStyle;
import dev.yendor.grader.run.Programs;
import dev.yendor.grader.run.Slots;
import dev.yendor.grader.run.Trial;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.TestScene;
import dev.yendor.grader.window.WindowChecks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Runs the program under Valgrind: on some scenes that it refuses, and on one that is played and left. */
public final class LeakChecks {
    private static final String REPORT = "valgrind.xml";
    private static final int SLOWER = 3;
    private static final List<String> VALGRIND = List.of(
            "valgrind",
            "--leak-check=full",
            "--show-leak-kinds=definite,reachable",
            "--undef-value-errors=no",
            "--read-inline-info=no",
            "--child-silent-after-fork=yes",
            "--vgdb=no",
            "--xml=yes",
            "--xml-file=" + REPORT);

    private LeakChecks() {}

    public static List<Check> run(Workspace workspace, SceneStyle style) throws IOException, InterruptedException {
        Optional<String> obstacle = obstacle(workspace);
        if (obstacle.isPresent()) {
            return List.of(new Check(
                    Group.LEAKS,
                    "valgrind",
                    Verdict.NOTE,
                    "leaks were not looked for: " + obstacle.get(),
                    new Evidence("", "")));
        }
        List<Slots.Task<Check>> tasks = new ArrayList<>();
        if (workspace.slots().hasDisplays()) {
            tasks.add(() -> check(workspace, "quitting", style.plain()));
        }
        ParsingChecks.refusalsThatMayLeak(style.writer())
                .forEach((name, scene) -> tasks.add(() -> check(workspace, name, scene)));
        return workspace.slots().all(tasks);
    }

    private static Optional<String> obstacle(Workspace workspace) {
        if (!Programs.isInstalled("valgrind")) {
            return Optional.of("Valgrind is not on the PATH");
        }
        if (!workspace.is(Workspace.Trait.COMPILED)) {
            return Optional.of("the program is a script");
        }
        return Optional.of("Valgrind cannot run a program that is built with a sanitizer")
                .filter(why -> workspace.is(Workspace.Trait.SANITIZED));
    }

    private static Check check(Workspace workspace, String name, TestScene scene)
            throws IOException, InterruptedException {
        if (workspace.is(Workspace.Trait.USES_OPENGL) && opensWindow(workspace, scene)) {
            return new Check(
                    Group.LEAKS,
                    name,
                    Verdict.NOTE,
                    "not tried, since a window of OpenGL's takes minutes under Valgrind",
                    new Evidence(scene.text(), ""));
        }
        try (Trial trial = workspace.startUnder(VALGRIND, scene, SLOWER)) {
            if (trial.isRunning() && trial.start() != Trial.Start.HUNG) {
                WindowChecks.pressEscape(trial);
                trial.awaitExit(trial.timeLimit().dividedBy(SLOWER));
            }
            Optional<ValgrindReport> report =
                    trial.isRunning() || trial.mishap().isPresent()
                            ? Optional.empty()
                            : ValgrindReport.read(trial.folder().resolve(REPORT));
            if (report.isEmpty()) {
                String why = trial.mishap()
                        .orElse(trial.isRunning() ? "it did not end in time" : "Valgrind wrote no report");
                return new Check(
                        Group.LEAKS,
                        name,
                        Verdict.NOTE,
                        "not known, since under Valgrind: " + why,
                        new Evidence(scene.text(), trial.output()));
            }
            return judge(name, report.get(), scene.text());
        }
    }

    private static boolean opensWindow(Workspace workspace, TestScene scene) throws IOException, InterruptedException {
        try (Trial trial = workspace.start(scene, false)) {
            return trial.isRunning() || trial.hasHadWindow();
        }
    }

    private static Check judge(String name, ValgrindReport report, String scene) {
        List<ValgrindReport.Block> blocks = report.lost().isEmpty() ? report.reachable() : report.lost();
        var evidence = new Evidence(
                scene,
                blocks.stream()
                        .map(block -> block.bytes() + " bytes, from " + String.join(" < ", block.stack()))
                        .collect(Collectors.joining("\n")));
        if (blocks.isEmpty()) {
            return new Check(Group.LEAKS, name, Verdict.PASS, "all of its own memory is freed", evidence);
        }
        long bytes = blocks.stream().mapToLong(ValgrindReport.Block::bytes).sum();
        String place = String.join(" < ", blocks.get(0).stack());
        return report.lost().isEmpty()
                ? new Check(
                        Group.LEAKS,
                        name,
                        Verdict.NOTE,
                        bytes + " bytes are not freed at its exit, but none is lost",
                        evidence)
                : new Check(
                        Group.LEAKS,
                        name,
                        Verdict.FAIL,
                        bytes + " bytes are lost, most from " + place,
                        "it loses memory",
                        evidence);
    }
}
