package dev.yendor.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Starts and stops the JVMs of a local stack. */
final class Jvm {
    private static final Duration GRACE = Duration.ofSeconds(40);
    private static final int LOG_LINES_SHOWN = 12;
    private static final long MAX_LOG_BYTES = 16 << 20;

    private Jvm() {}

    /** A JVM that logs to the data folder. It gets a session of its own where it can, so that Ctrl-C reaches only its supervisor. */
    static ProcessBuilder command(DataFolder data, String name, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Files.isExecutable(Path.of("/usr/bin/setsid")) ? "/usr/bin/setsid" : "nohup");
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                data.mark(),
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData"));
        command.addAll(arguments);
        return new ProcessBuilder(command)
                .directory(data.path().toFile())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(data.log(name).toFile()));
    }

    /** Asks the processes to stop, Kafka last so that the others can say goodbye to it, and kills any that linger. */
    static void stop(DataFolder data, List<DataFolder.ProcessEntry> members) {
        for (boolean kafka : List.of(false, true)) {
            List<Long> pids = members.stream()
                    .filter(member -> member.name().equals(Program.KAFKA) == kafka)
                    .map(DataFolder.ProcessEntry::pid)
                    .toList();
            BooleanSupplier gone =
                    () -> pids.stream().allMatch(pid -> data.process(pid).isEmpty());
            pids.forEach(pid -> data.process(pid).ifPresent(ProcessHandle::destroy));
            if (!await(GRACE, gone)) {
                pids.forEach(pid -> data.process(pid).ifPresent(ProcessHandle::destroyForcibly));
                await(GRACE, gone);
            }
        }
    }

    /** Polls until the condition holds, and returns false if the time runs out first. */
    static boolean await(Duration most, BooleanSupplier condition) {
        long deadline = System.nanoTime() + most.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                return false;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
        }
        return true;
    }

    /** Keeps a log's latest part in {@code NAME.log.1} once it has grown large. Its process appends, so it goes on at the start. */
    static void rotate(Path log) throws IOException {
        if (Files.exists(log) && Files.size(log) > MAX_LOG_BYTES) {
            Files.copy(log, log.resolveSibling(log.getFileName() + ".1"), StandardCopyOption.REPLACE_EXISTING);
            Files.write(log, new byte[0]);
        }
    }

    /** The last lines of a log that say something to a person. */
    static String lastLines(Path log, long from) throws IOException {
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(Math.min(from, Files.size(log)));
            List<String> lines = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("\t"))
                    .toList();
            return String.join("\n", lines.subList(Math.max(0, lines.size() - LOG_LINES_SHOWN), lines.size()));
        }
    }
}
