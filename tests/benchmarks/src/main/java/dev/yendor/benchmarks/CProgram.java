package dev.yendor.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.harness.Scratch;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** One of the yardsticks in {@code src/main/c}, compiled for this processor with {@code cc}. */
public final class CProgram implements AutoCloseable {
    private final Path folder = Scratch.folder();
    private final String binary;

    public CProgram(String name) {
        binary = folder.resolve(name).toString();
        Path source = Scratch.project().resolve("tests/benchmarks/src/main/c/" + name + ".c");
        Scratch.run(List.of("cc", "-O3", "-march=native", "-fwrapv", "-o", binary, source.toString(), "-lm"));
    }

    /** The words that it prints. */
    public List<String> run(String input, List<String> arguments) throws IOException, InterruptedException {
        var command = new ProcessBuilder(binary).redirectError(ProcessBuilder.Redirect.INHERIT);
        command.command().addAll(arguments);
        Process process = command.start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(binary + " exited with " + process.exitValue());
        }
        return List.of(output.strip().split(" "));
    }

    @Override
    public void close() {
        Scratch.delete(folder);
    }
}
