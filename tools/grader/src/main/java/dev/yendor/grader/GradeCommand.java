package dev.yendor.grader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.command.WholeFile;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.grader.check.Group;
import dev.yendor.grader.report.ClassTable;
import dev.yendor.grader.report.Grading;
import dev.yendor.grader.report.HtmlReport;
import dev.yendor.grader.report.JsonReport;
import dev.yendor.grader.report.TextReport;
import dev.yendor.grader.run.Slots;
import dev.yendor.grader.scene.TextureFormat;
import dev.yendor.render.cub.Dialect;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "grade",
        description = "Grade a cub3D program, or a whole class: parsing, picture, window and leaks.",
        footer = {
            "",
            "This is no sandbox: the program runs with your rights.",
            "Exit status: 0 every check passed, 1 one did not, 2 it could not be graded."
        })
public final class GradeCommand implements Callable<Integer> {
    private static final int LONGEST_TIMEOUT = 3600;
    private static final int MOST_JOBS = 32;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PROGRAM", arity = "1..*", description = "A built program, such as ./cub3D.")
    List<Path> programs = List.of();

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
            description =
                    "Write a page with each check's scene and pictures. For several programs, a table that links to such pages; by default, grades.html.")
    @Nullable
    Path report;

    @Option(
            names = "--textures",
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES}. Default: the one that the program accepts.")
    @Nullable
    TextureFormat textures;

    @Option(names = "--jobs", paramLabel = "N", description = "How many runs at a time. Default: ${DEFAULT-VALUE}.")
    int jobs = Math.min(MOST_JOBS, Runtime.getRuntime().availableProcessors() + 1);

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long to wait for an answer. Default: ${DEFAULT-VALUE}.")
    int timeout = 10;

    @Option(
            names = "--link",
            paramLabel = "PATH",
            description =
                    "A file or folder that the program needs in its working directory, if it is not found beside it.")
    List<Path> links = List.of();

    @Override
    public Integer call() throws IOException, InterruptedException {
        checkOptions();
        List<Path> linked =
                links.stream().map(link -> link.toAbsolutePath().normalize()).toList();
        List<Grading> gradings;
        try (var slots = new Slots(jobs)) {
            if (!slots.hasDisplays() && (dialect == Dialect.MODERN || groups.contains(Group.WINDOW))) {
                throw new BadInputException(Fault.of(
                        "no-xvfb",
                        "watching a window needs Xvfb on the PATH (the package xvfb); without it, only a classic program"
                                + " can be graded, with --only parsing,picture"));
            }
            var grader =
                    new Grader(slots, dialect, textures, EnumSet.copyOf(groups), linked, Duration.ofSeconds(timeout));
            gradings = programs.size() == 1 ? List.of(gradeOne(grader)) : gradeClass(grader);
        }
        if (json) {
            spec.commandLine().getOut().println(JsonReport.text(gradings));
        }
        return gradings.stream()
                .mapToInt(grading -> grading.outcome().ordinal())
                .max()
                .orElseThrow();
    }

    private Grading gradeOne(Grader grader) throws IOException, InterruptedException {
        Grading grading = grader.grade(programs.get(0), programs.get(0).toString());
        tell(TextReport.of(grading));
        if (report != null) {
            write(report, HtmlReport.of(grading));
        }
        return grading;
    }

    /** Beside the table go the same as CSV, and a folder of the programs' own reports. */
    private List<Grading> gradeClass(Grader grader) throws IOException, InterruptedException {
        Path table = requireNonNullElse(report, Path.of("grades.html"));
        String stem = FilenameUtils.getBaseName(table.toString());
        Path folder = Files.createDirectories(table.resolveSibling(stem + "-reports"));
        List<Path> reports = new ArrayList<>();
        List<Slots.Task<Grading>> tasks = new ArrayList<>();
        for (Path program : programs) {
            String name = StringUtils.right(program.toString().replaceAll("[^A-Za-z0-9]+", "-"), 80);
            Path own = folder.resolve(tasks.size() + 1 + "-" + StringUtils.strip(name, "-") + ".html");
            reports.add(folder.getFileName().resolve(own.getFileName()));
            tasks.add(() -> {
                Grading grading = grader.grade(program, program.toString());
                write(own, HtmlReport.of(grading));
                tell(TextReport.line(grading));
                return grading.withoutEvidence();
            });
        }
        var all = new ClassTable(grader.slots().all(tasks), reports);
        write(table, all.html());
        write(table.resolveSibling(stem + ".csv"), all.csv());
        tell("The table is in " + table + " and " + table.resolveSibling(stem + ".csv") + ".");
        return all.gradings();
    }

    private void tell(String text) {
        if (!json) {
            spec.commandLine().getOut().println(text);
        }
    }

    private static void write(Path file, String text) throws IOException {
        WholeFile.write(file, out -> out.write(text.getBytes(UTF_8)));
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
        if (jobs < 1 || jobs > MOST_JOBS) {
            throw new ParameterException(spec.commandLine(), "--jobs must be from 1 to " + MOST_JOBS);
        }
        if (programs.size() > 1 && report != null && FilenameUtils.isExtension(report.toString(), "csv")) {
            throw new ParameterException(
                    spec.commandLine(), "--report names the HTML page, and the CSV is written beside it");
        }
        // In a class, a program that was not built is a row of the table.
        List<Path> alone = programs.size() == 1 ? programs : List.of();
        for (Path path : Stream.concat(alone.stream(), links.stream()).toList()) {
            if (!Files.exists(path)) {
                throw new NoSuchFileException(path.toString());
            }
        }
        for (Path program : alone) {
            if (Files.isDirectory(program) || !Files.isExecutable(program)) {
                throw new FileSystemException(program.toString(), null, "this cannot be run; name the built program");
            }
        }
        if (report != null) {
            WholeFile.checkPlace(report);
        }
    }
}
