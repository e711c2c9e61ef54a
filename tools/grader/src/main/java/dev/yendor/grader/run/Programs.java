package dev.yendor.grader.run;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The other programs that a grading uses, where this machine has them. */
public final class Programs {
    /** No core dumps, and no file past 256 MiB, in blocks of 512 bytes. */
    private static final String LIMITS = "ulimit -c 0; ulimit -f 524288; ";

    /** Other systems' {@code script} takes other options. */
    private static final boolean HAS_TERMINALS =
            isInstalled("script") && System.getProperty("os.name").equals("Linux");

    private Programs() {}

    public static boolean isInstalled(String command) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .anyMatch(place -> Files.isExecutable(Path.of(place, command)));
    }

    /**
     * Runs a command within limits, on a terminal as its author did. There, what it prints is not held back until a crash
     * loses it, and what it writes to descriptor 0 shows. Without a terminal, descriptor 0 is joined to its output.
     */
    static ProcessBuilder onTerminal(List<String> command) {
        String line = LIMITS + "exec "
                + command.stream()
                        .map(word -> "'" + word.replace("'", "'\\''") + "'")
                        .collect(Collectors.joining(" "));
        List<String> whole = new ArrayList<>(isInstalled("setsid") ? List.of("setsid") : List.of());
        whole.addAll(
                HAS_TERMINALS
                        ? List.of("script", "-qefc", line, "/dev/null")
                        : List.of("/bin/sh", "-c", line + " 0>&1"));
        var builder = new ProcessBuilder(whole).redirectErrorStream(true);
        builder.environment().put("SHELL", "/bin/sh");
        return builder;
    }
}
