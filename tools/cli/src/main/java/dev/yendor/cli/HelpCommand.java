package dev.yendor.cli;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code yendor help jobs list} is {@code yendor jobs list --help}. */
@Command(name = "help", description = "Show the help of a command.")
final class HelpCommand implements Callable<Integer> {
    @Parameters(paramLabel = "COMMAND")
    List<String> command = List.of();

    @Spec
    CommandSpec spec;

    @Override
    public Integer call() {
        return spec.root()
                .commandLine()
                .execute(Stream.concat(command.stream(), Stream.of("--help")).toArray(String[]::new));
    }
}
