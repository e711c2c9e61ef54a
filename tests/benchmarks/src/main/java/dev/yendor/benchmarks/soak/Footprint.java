package dev.yendor.benchmarks.soak;

import static java.util.Objects.requireNonNull;

import dev.yendor.harness.Scratch;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What some Java processes hold together, on Linux. Sockets are not counted as files: they follow the clients. */
public record Footprint(long liveBytes, long threads, long files) {
    private static final String JCMD =
            Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();

    static Footprint of(List<ProcessHandle> processes) {
        return new Footprint(
                processes.stream().mapToLong(Footprint::liveBytes).sum(),
                processes.stream()
                        .mapToLong(process -> entries(process, "task").count())
                        .sum(),
                processes.stream()
                        .flatMap(process -> entries(process, "fd"))
                        .filter(File::isFile)
                        .count());
    }

    /** The histogram follows a full collection, and ends with its total. */
    public static long liveBytes(ProcessHandle process) {
        String histogram = Scratch.run(List.of(JCMD, String.valueOf(process.pid()), "GC.class_histogram"))
                .strip();
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
    }

    /** All that a process has in memory, off the heap too. */
    public static double residentMiB(ProcessHandle process) {
        String status = Scratch.call(() -> Files.readString(Path.of("/proc/" + process.pid() + "/status")));
        return Long.parseLong(status.replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1")) / 1024.0;
    }

    private static Stream<File> entries(ProcessHandle process, String folder) {
        return Stream.of(requireNonNull(new File("/proc/" + process.pid() + "/" + folder).listFiles()));
    }
}
