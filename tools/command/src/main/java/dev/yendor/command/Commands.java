package dev.yendor.command;

import picocli.CommandLine;

/** Runs a command line in the way that all of Yendor's are run. */
public final class Commands {
    private Commands() {}

    /** Returns the exit status: 0 done, 1 a "no" (lost, invalid, failed), 2 bad usage or input. */
    public static int run(CommandLine line, String... args) {
        return line.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Failures::ofUsage)
                .setExecutionExceptionHandler((failure, command, parsed) -> Failures.ofRun(failure, command))
                .execute(args);
    }
}
