package dev.yendor.env;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.yendor.command.Commands;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;

/** {@code yendor env}. */
@Command(
        name = "env",
        description = "Run games for a trainer, over standard input and output. The Python package starts this itself.",
        footer = "%nThe game's own options follow it, such as --difficulty=2.")
public final class EnvCommand implements Callable<Integer> {
    private static final int MOST_ENVIRONMENTS = 65_536;
    private static final int MOST_THREADS = 1024;

    @Parameters(paramLabel = "GAME", arity = "0..1", description = "One of those that are listed when it is left out.")
    @Nullable
    String game;

    @Unmatched
    List<String> gameOptions = new ArrayList<>();

    @Option(names = "--memory", paramLabel = "FILE", description = "An empty file, to share with the client.")
    @Nullable
    Path memory;

    @Option(names = "--count", description = "How many environments. Default: ${DEFAULT-VALUE}.")
    int count = 1;

    @Option(names = "--threads", description = "Default: one for each processor.")
    int threads = Runtime.getRuntime().availableProcessors();

    /** The Python package has no other command, and starts this one directly. */
    public static void main(String[] args) {
        System.exit(Commands.run(new CommandLine(new EnvCommand()), args));
    }

    @Override
    public Integer call() throws IOException {
        if (game == null) {
            System.out.println(new ObjectMapper().writeValueAsString(new Environments().listing()));
            return 0;
        }
        if (memory == null) {
            throw new BadInputException(Fault.in("--memory", "bad-option", "give an empty file to share"));
        }
        requireWithin("num_envs", count, MOST_ENVIRONMENTS);
        requireWithin("threads", threads, MOST_THREADS);
        Environment.Kind kind = new Environments().kind(game, Flags.read(gameOptions));
        try (FileChannel file = FileChannel.open(memory, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            var out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
            new Protocol(new Batch(kind, count, threads, file), System.in, out).serve();
        }
        return 0;
    }

    private static void requireWithin(String name, int value, int most) {
        if (value < 1 || value > most) {
            throw new BadInputException(Fault.in(name, "out-of-range", "must be from 1 to " + most + ", not " + value));
        }
    }
}
