package dev.yendor.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JitTest {
    /** A JVM starts in spite of a bad pattern, and only says so in its output. */
    @ParameterizedTest
    @ValueSource(strings = {"render", "service"})
    void theJvmAcceptsEveryPatternOfTheDirectives(String kind) throws Exception {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:CompilerDirectivesFile=../../config/" + kind + "-compiler.directives",
                        "-version")
                .redirectErrorStream(true)
                .start();

        assertThat(new String(jvm.getInputStream().readAllBytes(), UTF_8))
                .contains("compiler directives added")
                .doesNotContainIgnoringCase("error");
        assertThat(jvm.waitFor()).isZero();
    }
}
