package dev.yendor.eval.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunFolderTest {
    @TempDir
    Path folder;

    private static Settings settings(Integer maxCalls) {
        return new Settings(
                List.of("m"), "smoke-1", null, List.of(new Price(1, 2)), Map.of("temperature", 0.5), maxCalls, 30, "1");
    }

    private static Call call(int number) {
        return new Call(
                "m",
                4,
                "amulet",
                number,
                0,
                "@",
                null,
                null,
                "é\n",
                null,
                "COMMANDS: up",
                false,
                List.of("up"),
                "",
                100,
                10,
                0.5,
                1);
    }

    @Test
    void aLineThatWasCutByAKillIsDroppedAndTheOthersAreKept() throws IOException {
        try (RunFolder run = RunFolder.open(folder, settings(3), "0.2.0")) {
            run.transcripts().add(call(1));
        }
        Files.writeString(folder.resolve("transcripts.jsonl"), "{\"model\":\"m\",\"ind", StandardOpenOption.APPEND);

        try (RunFolder run = RunFolder.open(folder, settings(3), "0.2.0")) {
            run.transcripts().add(call(2));
            assertThat(run.transcripts().of("m", 4)).containsExactly(call(1), call(2));
            assertThat(run.transcripts().spent()).isEqualTo(new Spent(2, 200, 20, 1));
        }
        assertThat(Files.readAllLines(folder.resolve("transcripts.jsonl"))).hasSize(2);
    }

    @Test
    void goingOnWithOtherSettingsIsRefusedByName() throws IOException {
        try (RunFolder run = RunFolder.open(folder, settings(3), "0.2.0")) {
            run.bindTo("one entry");
            assertThatThrownBy(() -> run.bindTo("another")).hasMessageStartingWith("--key");
        }

        assertThatThrownBy(() -> RunFolder.open(folder, settings(null), "0.2.0"))
                .hasMessageStartingWith("--max-calls")
                .hasMessageContaining("began with 3, not none");
    }

    @Test
    void somebodyElsesFilesAreNotOverwritten() throws IOException {
        Files.writeString(folder.resolve("report.html"), "mine");

        assertThatThrownBy(() -> RunFolder.open(folder, settings(3), "0.2.0")).hasMessageContaining("report.html");
    }
}
