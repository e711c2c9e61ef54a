package dev.yendor.cli.intcode;

import static java.util.Objects.requireNonNull;

import dev.yendor.command.FailedException;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.intcode.network.Cluster;
import dev.yendor.intcode.network.Ending;
import dev.yendor.intcode.network.PacketNetwork;
import dev.yendor.intcode.network.Ring;
import dev.yendor.intcode.vm.Budget;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "network",
        description = "Run copies of a program in a ring, or joined by addressed packets.",
        footer = "%nExit status: 0 it finished; 1 a deadlock, a fault or a limit.")
final class NetworkCommand implements Callable<Integer> {
    @Mixin
    SourceFile file;

    @Option(
            names = "--ring",
            paramLabel = "N,...",
            description = "A machine for each number, which it reads first. Prints the last machine's last value.")
    @Nullable
    String ring;

    @Option(
            names = "--input",
            paramLabel = "N,...",
            description = "What a ring's first machine reads next. Default: 0.")
    List<String> input = List.of();

    @Option(names = "--best", description = "Try every order of a ring. Prints the best, and then its value.")
    boolean best;

    @Option(
            names = "--packets",
            paramLabel = "N",
            description =
                    "N machines and a NAT at 255. Prints the first Y sent to it, and the first that it delivers twice in a row.")
    @Nullable
    Integer packets;

    @Option(
            names = "--max-steps",
            paramLabel = "N",
            description = "For all machines together. Default: ${DEFAULT-VALUE}.")
    long maxSteps = Budget.DEFAULT.steps();

    @Option(names = "--steps", description = "Say on standard error how many instructions ran.")
    boolean showSteps;

    @Mixin
    HostOptions host;

    @Override
    public Integer call() throws IOException {
        if ((ring == null) == (packets == null)) {
            throw new BadInputException(Fault.of("bad-option", "give one of --ring and --packets"));
        }
        if (ring == null && (best || !input.isEmpty())) {
            throw new BadInputException(Fault.of("bad-option", "--best and --input are for a --ring"));
        }
        if (maxSteps < 0) {
            throw new BadInputException(Fault.in("--max-steps", "bad-value", "cannot be negative"));
        }
        var cluster = new Cluster(file.program(), host.overflow, host.host(), Budget.DEFAULT.withSteps(maxSteps));
        return HostOptions.namingTheLimit(() -> ring == null ? runPackets(cluster) : runRing(cluster, ring));
    }

    private int runRing(Cluster cluster, String given) {
        List<Long> numbers = Arrays.stream(MachineOptions.numbers("--ring", List.of(given)))
                .boxed()
                .toList();
        long[] first = input.isEmpty() ? new long[] {0} : MachineOptions.numbers("--input", input);
        Ring result = best ? Ring.best(cluster, numbers, first) : Ring.run(cluster, numbers, first);
        String order = result.order().stream().map(String::valueOf).collect(Collectors.joining(","));
        conclude(
                result.ending(),
                (best ? "in the order " + order + ": " : "")
                        + (result.value() == null ? "" : "after the value " + result.value() + ": "));
        System.out.println((best ? order + "\n" : "") + result.value());
        return 0;
    }

    private int runPackets(Cluster cluster) {
        PacketNetwork.Result result = PacketNetwork.run(cluster, requireNonNull(packets));
        Stream.of(result.firstY(), result.repeatedY()).filter(Objects::nonNull).forEach(System.out::println);
        conclude(result.ending(), "");
        return 0;
    }

    private void conclude(Ending ending, String circumstances) {
        host.warnOf(ending.firstWrap());
        if (showSteps) {
            System.err.println(ending.steps() + " steps");
        }
        String wayOn = switch (ending.status()) {
            case MEMORY_LIMIT -> HostOptions.MORE_CELLS;
            case STEP_LIMIT -> "; --max-steps raises the limit";
            default -> "";
        };
        if (ending.status() != Ending.Status.FINISHED) {
            throw new FailedException(circumstances + ending.reason() + wayOn);
        }
    }
}
