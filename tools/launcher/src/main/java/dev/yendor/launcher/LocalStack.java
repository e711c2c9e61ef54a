package dev.yendor.launcher;

import dev.yendor.command.FailedException;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** A stack that runs in the background, under a supervisor process of its own. */
public final class LocalStack {
    private static final String SUPERVISOR = "supervisor";
    private static final String MAIN_CLASS = "dev.yendor.cli.Yendor";
    private static final Duration STOP_TIME = Duration.ofSeconds(90);

    private LocalStack() {}

    /** Starts a stack of the default shape, on the first free ports from the usual ones, and returns its URL. */
    public static String startAnywhere(DataFolder data) throws IOException {
        var options = new StackOptions();
        options.port = IntStream.iterate(options.port, port -> port < 10_000, port -> port + StackOptions.PORTS)
                .filter(first ->
                        IntStream.range(first, first + StackOptions.PORTS).allMatch(Probe::isFree))
                .findFirst()
                .orElse(options.port);
        data.moveOutOfRelease();
        start(options, data);
        return options.url();
    }

    /** Returns once every process is ready. */
    static void start(StackOptions options, DataFolder data) throws IOException {
        if (data.isSupervised()) {
            throw Supervisor.alreadyUp(data);
        }
        List<String> arguments = new ArrayList<>(List.of(
                "-Xmx64m",
                "-Xms8m",
                "-XX:TieredStopAtLevel=1",
                "-Dyendor.home=" + Home.path(),
                "-cp",
                System.getProperty("java.class.path"),
                MAIN_CLASS,
                "up",
                "--data=" + data.path()));
        arguments.addAll(options.arguments());
        Files.deleteIfExists(data.log(SUPERVISOR));
        Process supervisor = Jvm.command(data, SUPERVISOR, arguments).start();
        var onInterrupt = new Thread(() -> {
            supervisor.destroy();
            supervisor.onExit().join();
        });
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        BooleanSupplier ready = () -> data.processList()
                .filter(processList -> processList.started() && processList.supervisor() == supervisor.pid())
                .isPresent();
        Jvm.await(Supervisor.START_TIME.plus(STOP_TIME), () -> ready.getAsBoolean() || !supervisor.isAlive());
        if (!ready.getAsBoolean()) {
            throw new FailedException(Files.readString(data.log(SUPERVISOR))
                    .replaceFirst("(?s)^.*?yendor: ", "")
                    .strip());
        }
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }

    /** Stops the stack, and whatever a killed supervisor left behind. Returns whether there was one. */
    public static boolean stop(DataFolder data) throws IOException {
        Optional<DataFolder.ProcessList> processList = data.processList();
        if (processList.isEmpty()) {
            return false;
        }
        if (data.isSupervised()) {
            ProcessHandle.of(processList.get().supervisor()).ifPresent(ProcessHandle::destroy);
            if (!Jvm.await(STOP_TIME, () -> !data.isSupervised())) {
                throw new FailedException(
                        "The supervisor, process " + processList.get().supervisor() + ", does not stop.");
            }
        }
        Jvm.stop(data, processList.get().processes());
        data.forgetProcessList();
        return true;
    }
}
