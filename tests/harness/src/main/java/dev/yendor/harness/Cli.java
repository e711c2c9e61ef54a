package dev.yendor.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What a run of {@code ./yendor} gave. It uses the jars that are built, and builds nothing. */
public record Cli(int status, String out, String err) {

    public static Cli run(Path folder, Map<String, String> environment, String... arguments) {
        return run(command(folder, environment, arguments));
    }

    public static Cli run(ProcessBuilder command) {
        return Scratch.call(() -> {
            Path err = Files.createTempFile("yendor-test-", ".err");
            try {
                Process process = command.redirectError(err.toFile()).start();
                process.getOutputStream().close();
                String out = new String(process.getInputStream().readAllBytes(), UTF_8);
                return new Cli(process.waitFor(), out, Files.readString(err));
            } finally {
                Files.delete(err);
            }
        });
    }

    /** The command, for a caller that wants the process itself. */
    public static ProcessBuilder command(Path folder, Map<String, String> environment, String... arguments) {
        var command = new ProcessBuilder(Scratch.project().resolve("yendor").toString()).directory(folder.toFile());
        command.command().addAll(List.of(arguments));
        command.environment().keySet().removeIf(name -> name.startsWith("YENDOR_"));
        command.environment().put("YENDOR_NO_BUILD", "1");
        command.environment().putAll(environment);
        return command;
    }

    /** This run, if it exited with 0. */
    public Cli succeeded() {
        if (status != 0) {
            throw new AssertionError("yendor exited with " + status + ": " + err);
        }
        return this;
    }
}
