package dev.yendor.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.service.Service;
import dev.yendor.harness.Cli;
import dev.yendor.harness.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs first, since the class-data archives that its stack leaves let all the later ones start sooner. The tests of faults
 * come second, so that no shared stack idles beside theirs.
 */
@Tag("external")
@Order(1)
class FirstStartTest {
    @Test
    void stoppingTheLauncherLeavesNothingRunning(@TempDir Path folder) throws Exception {
        Process up = Cli.command(folder, Map.of(), "up", "--data", "data", "--port", String.valueOf(Scratch.ports()))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(up.inputReader().readLine()).startsWith("http://127.0.0.1:");
            List<ProcessHandle> children = up.children().toList();
            up.destroy();
            up.waitFor();
            assertThat(children).hasSize(3 + Service.values().length).noneMatch(ProcessHandle::isAlive);
        } finally {
            up.destroy();
        }
    }
}
