package dev.yendor.benchmarks.stack;

import dev.yendor.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** What the processes of a running stack use. For Linux. */
final class Processes {
    private final Map<String, ProcessHandle> byName = new HashMap<>();

    Processes(Stack stack) {
        stack.processes()
                .forEach(process -> byName.put(
                        process.path("name").asText(),
                        ProcessHandle.of(process.path("pid").asLong()).orElseThrow()));
    }

    /** The processor time so far of those whose names match. */
    double seconds(Predicate<String> names) {
        return byName.entrySet().stream()
                .filter(process -> names.test(process.getKey()))
                .mapToDouble(process -> process.getValue()
                                .info()
                                .totalCpuDuration()
                                .orElseThrow()
                                .toMillis()
                        / 1e3)
                .sum();
    }

    double seconds() {
        return seconds(name -> true);
    }

    /** Their proportional memory (PSS), which counts a shared page once. */
    double mebibytes() throws IOException {
        long kibibytes = 0;
        for (ProcessHandle process : byName.values()) {
            kibibytes += Files.readAllLines(Path.of("/proc/" + process.pid() + "/smaps_rollup")).stream()
                    .filter(line -> line.startsWith("Pss:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        }
        return kibibytes / 1024.0;
    }
}
