package dev.yendor.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Cli;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
    @TempDir
    Path folder;

    @Test
    void aBusyPortIsExplained() throws IOException {
        int port = Scratch.ports();
        try (var taken = new ServerSocket(port + 4, 1, InetAddress.getLoopbackAddress())) {
            Cli up = Cli.run(folder, Map.of(), "up", "--detach", "--data", "data", "--port", String.valueOf(port));
            assertThat(up.status()).isEqualTo(1);
            assertThat(up.err()).contains("Port " + taken.getLocalPort(), "--port");
        }
    }

    @Test
    void aMissingJdkIsExplained() {
        assertThat(Cli.run(folder, Map.of("JAVA_HOME", folder.toString()), "--version")
                        .err())
                .contains("needs a JDK");
    }

    @Test
    void aBadSettingStopsAProcessAndIsNamed() {
        Map<String, String> bad =
                Map.of("YENDOR_PORT", "eighty", "YENDOR_TIMEOUTS_CLIENT", "soon", "YENDOR_CPU_QUEUE", "101");
        for (List<String> names :
                List.of(List.of("YENDOR_PORT", "YENDOR_TIMEOUTS_CLIENT"), List.of("YENDOR_CPU_QUEUE"))) {
            var gateway = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin/java").toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-jar",
                    Scratch.project()
                            .resolve("gateway/target/quarkus-app/quarkus-run.jar")
                            .toString());
            names.forEach(name -> gateway.environment().put(name, bad.get(name)));
            Cli stopped = Cli.run(gateway);
            assertThat(stopped.status()).isEqualTo(1);
            assertThat(stopped.out() + stopped.err())
                    .contains(names.stream()
                            .map(name -> name.toLowerCase(Locale.ROOT).replace('_', '.'))
                            .toList());
        }
    }

    @Test
    void aFolderHasOneStack() {
        Path data = Stack.shared().data();
        assertThat(Cli.run(data, Map.of(), "up", "--data", data.toString()).err())
                .contains("already running");
    }
}
