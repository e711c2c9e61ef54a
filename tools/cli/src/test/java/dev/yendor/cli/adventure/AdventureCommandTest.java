package dev.yendor.cli.adventure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.generator.GeneratedWorld;
import dev.yendor.adventure.generator.Wish;
import dev.yendor.adventure.generator.WorldGenerator;
import dev.yendor.adventure.world.ArgumentForm;
import dev.yendor.adventure.world.World;
import dev.yendor.cli.Yendor;
import dev.yendor.cli.player.PipedPlayer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdventureCommandTest {
    private static final String WORLD = "YZ,,,,,,,,,,1,YZJ,2";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"PY,PZ,CYZ,G9|0", "PY,PZ,G9|1", "PY,G11|2"})
    void theJudgesStatusIsWonLostOrMalformed(String commands, int status) {
        assertThat(Yendor.run(("adventure,judge," + WORLD + "," + commands).split(",")))
                .isEqualTo(status);
    }

    @Test
    void theSolverReadsWhatTheGeneratorPrints(@TempDir Path folder) throws IOException {
        GeneratedWorld made = WorldGenerator.generate(7, Wish.ofLength(5, 9));
        Path file = Files.writeString(folder.resolve("world.json"), WorldArguments.json(made), StandardCharsets.UTF_16);

        assertThat(WorldArguments.read(List.of(file.toString())).world().plan()).isEqualTo(made.world());
    }

    @Test
    void aSessionWarnsOfADeadEndAndUndoesIt() throws IOException {
        World world = ArgumentForm.parse(List.of("XYZ,,,,,,,,,,2,YZJ,XYW,2".split(",")))
                .world();
        String input =
                String.join("\n", "PX", "PY", "CXY", "hint", "undo", "drop x", "take z", "fly", "CYZ", "go to 9");
        var output = new ByteArrayOutputStream();
        var player = new PipedPlayer(new ByteArrayInputStream(input.getBytes(UTF_8)), new PrintStream(output));

        assertThat(new Session(new Adventure(world), List.of()).play(player, ""))
                .isZero();
        assertThat(output.toString(UTF_8))
                .containsSubsequence(
                        "Unwinnable", "Back to turn 2", "'fly' is not", "6 turns; the shortest win takes 4");
    }
}
