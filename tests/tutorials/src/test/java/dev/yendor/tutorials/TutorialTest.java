package dev.yendor.tutorials;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Cli;
import dev.yendor.harness.Manual;
import dev.yendor.harness.Scratch;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of the first tutorial, on ports of its own, and holds them to the output that the page shows. */
@Tag("external")
class TutorialTest {
    @Test
    void everyCommandWorksAndPrintsWhatThePageShows(@TempDir Path folder) {
        Manual page = Manual.page("tutorial.md");
        String port = String.valueOf(Scratch.ports());
        String script = String.join("", page.blocks("sh"))
                .replace("8080", port)
                .replace("up --detach", "up --detach --port " + port);
        try {
            String printed = Manual.run(script, folder, Map.of()).succeeded().out();

            assertThat(page.blocks("text"))
                    .isNotEmpty()
                    .allSatisfy(shown -> assertThat(printed).contains(shown));
            assertThat(folder.resolve("tour.gif")).isNotEmptyFile();
            assertThat(folder.resolve("frames.zip")).isNotEmptyFile();
            assertThat(folder.resolve("replay.gif")).isNotEmptyFile();
        } finally {
            Cli.run(folder, Map.of(), "down");
        }
    }
}
