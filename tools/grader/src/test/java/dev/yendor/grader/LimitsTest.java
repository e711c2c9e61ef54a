package dev.yendor.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs that misbehave, as shell scripts. */
class LimitsTest {
    @TempDir
    Path folder;

    private Graded grade(String script, String... options) throws IOException {
        Path program = Files.writeString(folder.resolve("cub3D"), "#!/bin/sh\n" + script + "\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        return Graded.run(
                program,
                Stream.concat(Stream.of("--dialect", "classic", "--only", "picture"), Stream.of(options))
                        .toArray(String[]::new));
    }

    @Test
    void aRunHasAFolderOfItsOwnAndLeavesNeitherThatNorAProcess() throws IOException {
        Path seen = folder.resolve("seen");
        Graded graded = grade("pwd > " + seen + "; (sleep 600 & echo $! >> " + seen + "); sleep 600", "--timeout", "1");

        assertThat(graded.detail("first-frame")).startsWith("hang");
        List<String> lines = Files.readAllLines(seen);
        assertThat(Path.of(lines.get(0))).doesNotExist();
        // A killed orphan that nobody has collected yet has no command.
        assertThat(ProcessHandle.of(Long.parseLong(lines.get(1)))
                        .flatMap(orphan -> orphan.info().command()))
                .isEmpty();
    }

    @Test
    void endlessOutputIsStopped() throws IOException {
        assertThat(grade("yes").detail("first-frame")).startsWith("flood");
    }

    @Test
    void whatAProgramPrintsStaysTextInTheReportAndItsOwnFilesAreLinked() throws IOException {
        Path own = Files.writeString(
                Files.createDirectory(folder.resolve("textures")).resolve("gun"), "<script>");
        Path report = folder.resolve("report.html");

        grade("cat textures/gun", "--link", own.getParent().toString(), "--report", report.toString());

        assertThat(report)
                .content()
                .contains("&lt;script&gt;", "did not write a .bmp file")
                .doesNotContain("<script>");
        assertThat(own).exists();
    }
}
