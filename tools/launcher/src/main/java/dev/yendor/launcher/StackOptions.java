package dev.yendor.launcher;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.service.Service;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The shape of a local stack. */
final class StackOptions {
    static final int PORTS = 20;

    @Option(
            names = "--port",
            description = "The gateway's port; the 19 after it may be used too. Default: ${DEFAULT-VALUE}.")
    int port = Service.USUAL_GATEWAY_PORT;

    @Option(names = "--workers", paramLabel = "N", description = "Render worker processes. Default: ${DEFAULT-VALUE}.")
    int workers = 1;

    @Option(
            names = "--worker-threads",
            paramLabel = "N",
            description = "Drawing threads in each worker. Default: the processors, shared among the workers.")
    @Nullable
    Integer workerThreads;

    @Option(
            names = "--api-keys",
            paramLabel = "FILE",
            description = "Require keys, from a file of owner:key[:role] lines.")
    @Nullable
    Path apiKeys;

    @Option(
            names = "--heap",
            paramLabel = "SIZE",
            description = "The most heap that each process may use. Default: ${DEFAULT-VALUE}.")
    String heap = "1g";

    @Option(
            names = "--hang-timeout",
            paramLabel = "SECONDS",
            description =
                    "Restart a process that answers nothing for so long; Kafka gets twice that. Default: ${DEFAULT-VALUE}.")
    int hangTimeout = 60;

    @Option(
            names = "--services",
            split = ",",
            paramLabel = "NAME",
            description = "Start only these of adventure, rogue, intcode, render and contest. Default: all.")
    List<Service> services = List.of(Service.values());

    void check() {
        require(hangTimeout >= 1, "--hang-timeout", "must be at least 1");
        require(port >= 1 && port <= 65_536 - PORTS, "--port", "must be from 1 to " + (65_536 - PORTS));
        require(
                workers >= 0 && workers <= Program.MAX_WORKERS,
                "--workers",
                "must be from 0 to " + Program.MAX_WORKERS + "; use --worker-threads for more processors");
        require(threads() >= 1 && threads() <= 64, "--worker-threads", "must be from 1 to 64");
        require(
                heap.matches("(?i)[1-9]\\d{2,5}m|[1-9]\\d{0,2}g"),
                "--heap",
                "must be a size such as 256m or 2g, and at least 100m");
        require(
                apiKeys == null || Files.isRegularFile(apiKeys) && Files.isReadable(apiKeys),
                "--api-keys",
                "cannot read " + apiKeys);
    }

    int threads() {
        return workerThreads != null
                ? workerThreads
                : Math.max(1, Math.min(64, Runtime.getRuntime().availableProcessors() / Math.max(1, workers)));
    }

    String url() {
        return "http://127.0.0.1:" + port;
    }

    /** These options as arguments of {@code up}. */
    List<String> arguments() {
        List<String> arguments = new ArrayList<>(List.of(
                "--port=" + port,
                "--workers=" + workers,
                "--worker-threads=" + threads(),
                "--heap=" + heap,
                "--services=" + services.stream().map(Service::shortName).collect(Collectors.joining(",")),
                "--hang-timeout=" + hangTimeout));
        if (apiKeys != null) {
            arguments.add("--api-keys=" + apiKeys.toAbsolutePath());
        }
        return arguments;
    }

    private static void require(boolean holds, String option, String otherwise) {
        if (!holds) {
            throw new BadInputException(Fault.in(option, "bad-option", otherwise));
        }
    }
}
