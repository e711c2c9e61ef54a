package dev.yendor.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Processes that a test starts, with their logs and data in one folder. Closing ends them, and removes it. */
final class Daemons implements AutoCloseable {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin/java").toString();

    final Path folder = Scratch.folder();

    private final Map<String, Process> processes = new LinkedHashMap<>();
    private final Thread cleanUp = new Thread(this::end);

    Daemons() {
        Runtime.getRuntime().addShutdownHook(cleanUp);
    }

    /** The process gets this environment and a PATH, and nothing else of ours. */
    Process start(String name, Map<String, String> environment, List<String> command) {
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + ".log").toFile());
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("HOME", folder.toString());
        builder.environment().putAll(environment);
        Process process = Scratch.call(builder::start);
        processes.put(name, process);
        return process;
    }

    /** Runs a program to its end, and returns what it printed. It must succeed. */
    String run(Map<String, String> environment, List<String> command) {
        int status = start("command", environment, command).onExit().join().exitValue();
        assertThat(status).as(() -> command + " said: " + log("command")).isZero();
        return log("command");
    }

    /** Waits for something that a process should bring about, and fails with its log if it dies or takes too long. */
    void await(String name, BooleanSupplier condition) {
        try {
            Scratch.until(name, 240, () -> {
                assertThat(processes.get(name).isAlive())
                        .as(name + " is running")
                        .isTrue();
                return condition.getAsBoolean();
            });
        } catch (AssertionError failure) {
            String log = log(name);
            throw new AssertionError(
                    name + " ended its log with:\n" + log.substring(Math.max(0, log.length() - 4_000)), failure);
        }
    }

    String log(String name) {
        return Scratch.call(() -> new String(Files.readAllBytes(folder.resolve(name + ".log")), UTF_8));
    }

    String write(String name, String content) {
        return Scratch.call(
                () -> Files.writeString(folder.resolve(name), content).toString());
    }

    static List<String> command(List<String> start, String... rest) {
        return Stream.concat(start.stream(), Stream.of(rest)).toList();
    }

    private void end() {
        processes.values().forEach(process -> process.destroyForcibly().onExit().join());
        Scratch.delete(folder);
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(cleanUp);
        end();
    }
}
