package dev.yendor.deploy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Scratch;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** docker-compose.yml, as Compose itself resolves it when no variable is set. */
final class ComposeFile {
    static final JsonNode SERVICES = Project.yaml(Scratch.run(List.of(
                    "env",
                    "-i",
                    "PATH=" + System.getenv("PATH"),
                    "docker-compose",
                    "--env-file",
                    "/dev/null",
                    "--file",
                    Project.ROOT.resolve("docker-compose.yml").toString(),
                    "config")))
            .get(0)
            .path("services");

    private ComposeFile() {}

    static List<String> names() {
        return List.copyOf(Project.map(SERVICES).keySet());
    }

    /** The services of Yendor itself. */
    static List<String> built() {
        return names().stream().filter(name -> service(name).has("pull_policy")).toList();
    }

    static JsonNode service(String name) {
        return SERVICES.required(name);
    }

    /** What the container's process sees, its image's variables included. */
    static Map<String, String> environment(String name) {
        Map<String, String> environment = built().contains(name) ? Image.environment() : new TreeMap<>();
        environment.putAll(Project.map(service(name).path("environment")));
        return environment;
    }
}
