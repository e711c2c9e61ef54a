package dev.yendor.launcher;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yendor up}. */
@Command(
        name = "up",
        description = "Start Kafka and every service on this machine, and restart any that dies or hangs.")
public final class UpCommand implements Callable<Integer> {
    @Mixin
    StackOptions options;

    @Mixin
    DataFolder data;

    @Option(
            names = {"-d", "--detach"},
            description = "Return once everything is ready, and leave it running.")
    boolean detach;

    @Override
    public Integer call() throws IOException {
        options.check();
        data.moveOutOfRelease();
        System.err.println("Starting Yendor. Its logs are in " + data.path().resolve("logs") + ".");
        if (detach) {
            LocalStack.start(options, data);
            announce("'yendor down' stops it.");
        } else {
            new Supervisor(options, data).run(() -> announce("Ctrl-C stops it."));
        }
        return 0;
    }

    private void announce(String howToStop) {
        System.err.println("Yendor is ready. " + howToStop);
        System.out.println(options.url());
    }
}
