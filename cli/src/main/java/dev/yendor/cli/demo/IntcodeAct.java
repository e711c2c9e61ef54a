package dev.yendor.cli.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.cli.FailedException;
import dev.yendor.cli.client.Gateway;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Assembles the example robot, has its scaffold solved, and pauses and forks a machine. */
final class IntcodeAct implements Act {
    private static final String INTCODE = "/v1/intcode";

    @Override
    public void play(Gateway gateway, Path folder) throws IOException {
        Path results = Files.createDirectories(folder.resolve("intcode"));
        System.out.println("Intcode (the robot's program and its scaffold are in " + results + ")");

        String robot = assemble(gateway, "robot.asm");
        JsonNode solved = gateway.post(INTCODE + "/scaffolds", Map.of("program", robot));
        if (!solved.has("dust")) {
            throw new FailedException("the example scaffold was not solved");
        }
        Files.writeString(results.resolve("robot.txt"), robot + "\n");
        Files.writeString(results.resolve("scaffold.txt"), solved.path("view").asText());
        System.out.printf(
                "  scaffold   alignment %s, main routine %s, dust %s%n",
                solved.path("alignment"), solved.path("main").asText(), solved.path("dust"));

        JsonNode waiting = gateway.post(INTCODE + "/machines", Map.of("program", assemble(gateway, "primes.asm")));
        String machine = INTCODE + "/machines/" + waiting.path("id").asText();
        String fork = gateway.post(machine + "/forks", Map.of()).path("id").asText();
        JsonNode counted = gateway.post(INTCODE + "/machines/" + fork + "/resume", Map.of("input", List.of(1_000_000)));
        System.out.printf(
                "  machine    a fork found %s primes below a million in %,d steps; %s still waits for input%n",
                counted.at("/output/0"), counted.path("steps").asLong(), machine);
    }

    private static String assemble(Gateway gateway, String example) throws IOException {
        String source = Files.readString(Path.of(System.getProperty("yendor.home"), "examples", "intcode", example));
        return gateway.post(INTCODE + "/assemblies", Map.of("source", source))
                .path("program")
                .asText();
    }
}
