package dev.yendor.tutorials;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Cli;
import dev.yendor.harness.Manual;
import dev.yendor.harness.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the tutorial on adding a game, in a copy of the checkout, and holds it to the output that the page shows. */
@Tag("external")
class AddingAGameTest {
    /** The new game changes none of these, so the copy uses the jars that are built. */
    private static final List<String> UNCHANGED = List.of(
            "platform/broker",
            "gateway",
            "adventure-service/server",
            "intcode-service/server",
            "render-service/server",
            "contest-service/server");

    @Test
    void everyCommandWorksAndPrintsWhatThePageShows(@TempDir Path folder) {
        Manual page = Manual.page("adding-a-game.md");
        String port = String.valueOf(Scratch.ports());
        String copy =
                "tar -C \"$PROJECT\" --exclude=target --exclude=node_modules --exclude=.git --exclude=./.yendor -cf - . | tar -xf -\n"
                        + UNCHANGED.stream()
                                .map(module -> "ln -s \"$PROJECT/%s/target\" %1$s/target\n".formatted(module))
                                .collect(Collectors.joining());
        String script = String.join("", page.blocks("sh"))
                .replace("8080", port)
                .replace("up --detach", "up --detach --port " + port);

        ProcessBuilder shell = Cli.command(
                        folder, Map.of("PROJECT", Scratch.project().toString()))
                .command(
                        "bash",
                        "-euo",
                        "pipefail",
                        "-c",
                        "unset YENDOR_NO_BUILD\n" + copy + "trap './yendor down || true' EXIT\n" + script);
        String printed = Cli.run(shell).succeeded().out();

        assertThat(page.blocks("text"))
                .isNotEmpty()
                .allSatisfy(shown -> assertThat(printed).contains(shown));
    }
}
