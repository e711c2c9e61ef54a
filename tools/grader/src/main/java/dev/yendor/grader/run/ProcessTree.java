package dev.yendor.grader.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * A process and all that it starts. One whose parent has ended is no descendant any more, so on Linux it is also known
 * by its session, or by working in the run's own folder.
 */
final class ProcessTree {
    /** A process may fork while its tree is being ended. */
    private static final int MOST_SWEEPS = 50;

    private final ProcessHandle head;
    private final Path folder;

    ProcessTree(ProcessHandle head, Path folder) {
        this.head = head;
        this.folder = folder;
    }

    synchronized void end() {
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            List<ProcessHandle> members = Stream.concat(
                            head.isAlive() && sweep == 0
                                    ? Stream.concat(Stream.of(head), head.descendants())
                                    : Stream.empty(),
                            ProcessHandle.allProcesses().filter(this::wasLeftBehind))
                    .toList();
            if (members.isEmpty()) {
                return;
            }
            members.forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(1_000_000L << Math.min(sweep, 5));
        }
    }

    private boolean wasLeftBehind(ProcessHandle process) {
        Path entry = Path.of("/proc", Long.toString(process.pid()));
        try {
            // After the name in brackets come the state, the parent, the group and the session.
            String stat = Files.readString(entry.resolve("stat"), ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", 5);
            return !fields[0].equals("Z")
                    && (Long.parseLong(fields[3]) == head.pid()
                            || Files.readSymbolicLink(entry.resolve("cwd")).startsWith(folder));
        } catch (IOException goneOrAnothers) {
            return false;
        }
    }
}
