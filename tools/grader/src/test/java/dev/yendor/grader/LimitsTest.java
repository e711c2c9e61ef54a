package dev.yendor.grader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.command.Commands;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Programs that misbehave, as shell scripts. */
class LimitsTest {
    @TempDir
    Path folder;

    private Graded grade(String script, String... options) throws IOException {
        Path program = Files.writeString(folder.resolve("cub3D"), "#!/bin/sh\n" + script + "\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        return Graded.run(
                program,
                Stream.concat(
                                Stream.of(
                                        "--dialect",
                                        "classic",
                                        "--only",
                                        "picture",
                                        "--textures",
                                        "xpm",
                                        "--jobs",
                                        "8"),
                                Stream.of(options))
                        .toArray(String[]::new));
    }

    @Test
    void aRunHasAFolderOfItsOwnAndLeavesNeitherThatNorAProcess() throws IOException {
        Path seen = folder.resolve("seen");
        Graded graded = grade("(sleep 600 & echo $PWD $! >> " + seen + "); sleep 600", "--timeout", "1");

        assertThat(graded.report().reason()).contains("hang");
        assertThat(Files.readAllLines(seen))
                .isNotEmpty()
                .map(line -> line.split(" "))
                .allSatisfy(run -> {
                    assertThat(Path.of(run[0])).doesNotExist();
                    // A killed orphan that nobody has collected yet has no command.
                    assertThat(ProcessHandle.of(Long.parseLong(run[1]))
                                    .flatMap(orphan -> orphan.info().command()))
                            .isEmpty();
                });
    }

    @Test
    void endlessOutputIsStopped() throws IOException {
        assertThat(grade("yes $(seq 999)").report().reason()).contains("flood");
    }

    @Test
    void whatAProgramPrintsStaysTextInTheReportAndItsOwnFilesAreLinked() throws IOException {
        Path own = Files.writeString(
                Files.createDirectory(folder.resolve("textures")).resolve("gun"), "<script>");
        Path report = folder.resolve("report.html");

        grade("cat textures/gun", "--link", own.getParent().toString(), "--report", report.toString());

        assertThat(report)
                .content()
                .contains("&lt;script&gt;", "could not grade")
                .doesNotContain("<script>");
        assertThat(own).exists();
    }

    @Test
    void aProgramThatRefusesEverythingPassesNothingAndItsWordsAreGiven() throws IOException {
        Graded graded = grade("echo Error; echo no licence; exit 1");

        assertThat(graded.status()).isEqualTo(2);
        assertThat(graded.report().verdict()).isEqualTo("could not grade");
        assertThat(graded.report().output()).isEqualTo("Error\nno licence");
        assertThat(graded.report().checks()).isEmpty();
    }

    @Test
    void aClassGetsOneTableThatLinksToEachReportAndKeepsNamesAsText() throws IOException {
        Path table = folder.resolve("my class.html");

        int status = Commands.run(
                new CommandLine(new GradeCommand()).setOut(new PrintWriter(new StringWriter())),
                "=1+1/cub3D",
                "<b>/cub3D",
                "--only",
                "parsing",
                "--report",
                table.toString());

        assertThat(status).isEqualTo(2);
        assertThat(table).content().contains("href=\"my%20class-reports/2-b-cub3D.html\">&lt;b&gt;/cub3D<");
        assertThat(folder.resolve("my class-reports/2-b-cub3D.html")).content().contains("has it been built?");
        assertThat(folder.resolve("my class.csv")).content().contains("\n'=1+1/cub3D,could not grade,");
    }
}
