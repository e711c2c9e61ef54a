package dev.yendor.cli.demo;

import dev.yendor.cli.client.Gateway;
import dev.yendor.command.FailedException;
import dev.yendor.launcher.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Assembles the example robot, has its scaffold solved, and pauses and forks a machine. */
final class IntcodeDemo implements DemoStep {
    private static final String INTCODE = "/v1/intcode";

    private record Source(String source) {}

    private record Program(String program) {}

    private record Scaffold(
            String view,
            long alignment,
            String main,
            @Nullable Long dust) {}

    private record Input(List<Long> input) {}

    private record Run(List<Long> output, long steps) {}

    @Override
    public void run(Gateway gateway, Path folder) throws IOException {
        Path results = Files.createDirectories(folder.resolve("intcode"));
        System.out.println("Intcode (the robot's program and its scaffold are in " + results + ")");

        Program robot = assemble(gateway, "robot.asm");
        Scaffold solved = gateway.post(INTCODE + "/scaffolds", robot, Scaffold.class);
        if (solved.dust == null) {
            throw new FailedException("the example scaffold was not solved");
        }
        Files.writeString(results.resolve("robot.txt"), robot.program + "\n");
        Files.writeString(results.resolve("scaffold.txt"), solved.view);
        System.out.printf(
                "  scaffold   alignment %s, main routine %s, dust %s%n", solved.alignment, solved.main, solved.dust);

        String machine = INTCODE + "/machines/"
                + gateway.post(INTCODE + "/machines", assemble(gateway, "primes.asm"), Gateway.Created.class)
                        .id();
        String fork = gateway.post(machine + "/forks", Gateway.Created.class).id();
        Run counted =
                gateway.post(INTCODE + "/machines/" + fork + "/resume", new Input(List.of(1_000_000L)), Run.class);
        System.out.printf(
                "  machine    a fork found %s primes below a million in %,d steps; %s still waits for input%n",
                counted.output.get(0), counted.steps, machine);
    }

    private static Program assemble(Gateway gateway, String example) throws IOException {
        String source = Files.readString(Home.path().resolve("examples/intcode").resolve(example));
        return gateway.post(INTCODE + "/assemblies", new Source(source), Program.class);
    }
}
