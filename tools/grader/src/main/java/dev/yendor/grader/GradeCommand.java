package dev.yendor.grader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.command.WholeFile;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Group;
import dev.yendor.grader.parsing.ParsingChecks;
import dev.yendor.grader.parsing.SceneStyle;
import dev.yendor.grader.picture.PictureChecks;
import dev.yendor.grader.picture.SavedFrames;
import dev.yendor.grader.picture.WindowFrames;
import dev.yendor.grader.report.Grading;
import dev.yendor.grader.report.HtmlReport;
import dev.yendor.grader.report.JsonReport;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.TextureFormat;
import dev.yendor.grader.window.WindowChecks;
import dev.yendor.render.cub.Dialect;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "grade",
        description = "Grade a cub3D program: its parsing, its picture and its window.",
        footer = {
            "",
            "This is no sandbox: the program runs with your rights.",
            "Exit status: 0 every check passed, 1 one did not, 2 it could not be graded."
        })
public final class GradeCommand implements Callable<Integer> {
    private static final int LONGEST_TIMEOUT = 3600;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PROGRAM", description = "The built program, such as ./cub3D.")
    Path program;

    @Option(
            names = "--dialect",
            paramLabel = "classic|modern",
            description = "Default: the one that the program accepts.")
    @Nullable
    Dialect dialect;

    @Option(names = "--only", split = ",", paramLabel = "GROUP", description = "Some of: ${COMPLETION-CANDIDATES}.")
    List<Group> groups = List.of(Group.values());

    @Option(names = "--json", description = "Print the results as JSON.")
    boolean json;

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Write a page with each check's scene and pictures.")
    @Nullable
    Path report;

    @Option(names = "--textures", paramLabel = "FORMAT", description = "One of ${COMPLETION-CANDIDATES}. Default: xpm.")
    TextureFormat textures = TextureFormat.XPM;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long to wait for an answer. Default: ${DEFAULT-VALUE}.")
    int timeout = 10;

    @Option(
            names = "--link",
            paramLabel = "PATH",
            description = "A file or folder that the program needs in its working directory.")
    List<Path> links = List.of();

    @Override
    public Integer call() throws IOException, InterruptedException {
        checkOptions();
        List<Path> linked =
                links.stream().map(link -> link.toAbsolutePath().normalize()).toList();
        Grading grading;
        try (var workspace = new Workspace(program.toAbsolutePath(), linked, Duration.ofSeconds(timeout))) {
            if (Workspace.isInstalled("Xvfb")) {
                workspace.openDisplay();
            }
            grading = grade(workspace, SceneStyle.writerFor(workspace, dialect, textures));
        }
        spec.commandLine().getOut().println(json ? JsonReport.of(grading) : grading.summary());
        if (report != null) {
            WholeFile.write(report, out -> out.write(HtmlReport.of(grading).getBytes(UTF_8)));
        }
        return grading.passed() ? 0 : 1;
    }

    private void checkOptions() throws IOException {
        if (dialect == Dialect.BONUS) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--dialect is classic or modern, since each project has a bonus dialect of its own");
        }
        if (timeout < 1 || timeout > LONGEST_TIMEOUT) {
            throw new ParameterException(
                    spec.commandLine(), "--timeout must be from 1 to " + LONGEST_TIMEOUT + " seconds");
        }
        for (Path path : Stream.concat(Stream.of(program), links.stream()).toList()) {
            if (!Files.exists(path)) {
                throw new NoSuchFileException(path.toString());
            }
        }
        if (Files.isDirectory(program) || !Files.isExecutable(program)) {
            throw new FileSystemException(program.toString(), null, "this cannot be run; name the built program");
        }
        if (report != null) {
            WholeFile.checkPlace(report);
        }
    }

    private Grading grade(Workspace workspace, SceneWriter writer) throws IOException, InterruptedException {
        if (workspace.display().isEmpty() && (!writer.isClassic() || groups.contains(Group.WINDOW))) {
            throw new BadInputException(Fault.of(
                    "no-xvfb",
                    "watching a window needs Xvfb on the PATH (the package xvfb); without it, only a classic program"
                            + " can be graded, with --only parsing,picture"));
        }
        List<Check> checks = new ArrayList<>();
        Consumer<Check> results = check -> {
            checks.add(check);
            if (!json) {
                print(check);
            }
        };
        if (groups.contains(Group.PARSING)) {
            ParsingChecks.run(workspace, writer, results);
        }
        if (groups.contains(Group.PICTURE)) {
            PictureChecks.run(
                    writer, writer.isClassic() ? new SavedFrames(workspace) : new WindowFrames(workspace), results);
        }
        if (groups.contains(Group.WINDOW)) {
            new WindowChecks(workspace, writer, results).run();
        }
        return new Grading(program.toString(), writer.dialect(), checks);
    }

    private void print(Check check) {
        String verdict = check.passed() ? check.verdict().toString() : "FAIL";
        spec.commandLine()
                .getOut()
                .printf("%s  %-7s  %-35s %s%n", verdict, check.group(), check.name(), check.detail());
    }
}
