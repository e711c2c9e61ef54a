package dev.yendor.cli.demo;

import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.client.ServerOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yendor demo}. */
@Command(
        name = "demo",
        description = "Render an example job through the gateway and Kafka, play each game, and run a contest.")
public final class DemoCommand implements Callable<Integer> {
    @Mixin
    ServerOptions server;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            description = "Where the results go. Default: ${DEFAULT-VALUE}.")
    Path out = Path.of("out", "demo");

    @Option(names = "--keep", description = "If a server has to be started, leave it running.")
    boolean keep;

    @Override
    public Integer call() throws IOException {
        Files.createDirectories(out);
        Gateway gateway = server.connectOrStart(keep);
        List<DemoStep> steps = List.of(new RenderDemo(), new GamesDemo(), new ContestDemo(), new IntcodeDemo());
        for (DemoStep step : steps) {
            step.run(gateway, out);
            System.out.println();
        }
        System.out.println("The results are in " + out.toAbsolutePath().normalize());
        System.out.println(
                server.isTemporary()
                        ? "To explore further, run 'yendor up' and open the console."
                        : "The console is at " + gateway.url());
        return 0;
    }
}
