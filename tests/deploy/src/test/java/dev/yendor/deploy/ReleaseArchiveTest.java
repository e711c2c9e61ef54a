package dev.yendor.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Cli;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
class ReleaseArchiveTest {
    private static Path home;

    @TempDir
    Path folder;

    @BeforeAll
    static void unpack(@TempDir Path elsewhere) throws IOException {
        String name = "yendor-" + Project.VERSION;
        Path archive = Scratch.project().resolve("release/target/" + name + ".tar.gz");
        Path parent = Files.createDirectory(elsewhere.resolve("my programs"));
        Scratch.run(List.of("tar", "-xzf", archive.toString(), "-C", parent.toString()));
        home = parent.resolve(name);
    }

    private Cli run(Path program, String... arguments) {
        return Cli.run(command(program, arguments));
    }

    private ProcessBuilder command(Path program, String... arguments) {
        var command = new ProcessBuilder(program.toString()).directory(folder.toFile());
        command.command().addAll(List.of(arguments));
        command.environment().keySet().removeIf(name -> name.startsWith("YENDOR_"));
        return command;
    }

    @Test
    void cub3DIsOneWordEvenThroughALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("raycaster"), home.resolve("cub3D"));
        Files.writeString(folder.resolve("hall.cub"), Farm.HALL);

        run(link, "hall.cub", "--save").succeeded();
        assertThat(folder.resolve("cub3D.bmp")).hasSize(54 + 3 * 160 * 120);

        Cli missing = run(link, "missing.cub", "--save");
        assertThat(missing.status()).isEqualTo(1);
        assertThat(missing.err()).startsWith("Error\n");
    }

    @Test
    void adventureIsTheJudge() {
        String world = "YZ,,,,,,,,,,1,YZJ,2,";
        assertThat(run(home.resolve("adventure"), (world + "PY,PZ,CYZ,G9").split(","))
                        .status())
                .isZero();
        assertThat(run(home.resolve("adventure"), (world + "PY,G9").split(",")).status())
                .isEqualTo(1);
    }

    @Test
    void aSecondStartWorksFromTheClassDataThatTheFirstLeft() {
        try (var stack = new Stack(Map.of("YENDOR_NO_CLASS_DATA", ""), "--services=rogue")) {
            stack.upFrom(home).down();
            assertThat(home.resolve("lib/rogue-service")).isDirectoryContaining("glob:**.jsa");

            stack.upFrom(home)
                    .api()
                    .send("POST", "/v1/rogue/games", Map.of("mode", "amulet"))
                    .expect(201);
        }
    }

    @Test
    void theDemoRunsAwayFromTheSourcesAndKeepsItsDataOutsideTheRelease() {
        ProcessBuilder demo = command(home.resolve("yendor"), "demo");
        demo.environment().put("YENDOR_NO_CLASS_DATA", "1");
        demo.environment().put("XDG_DATA_HOME", folder.resolve("share").toString());
        Cli.run(demo).succeeded();
        assertThat(folder.resolve("share/yendor/secret")).exists();
        assertThat(home.resolve(".yendor")).doesNotExist();
        assertThat(folder.resolve("out/demo/frames/color").toFile().list()).hasSize(200);
    }
}
