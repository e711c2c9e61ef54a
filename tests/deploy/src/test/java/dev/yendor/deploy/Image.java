package dev.yendor.deploy;

import dev.yendor.harness.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the Dockerfile would make, without a container: the unpacked release and its entry point. */
final class Image {
    /** What stands in for the base image's JDK, and for a root that cannot be written. */
    static final Map<String, String> HERE =
            Map.of("JAVA_HOME", System.getProperty("java.home"), "YENDOR_NO_CLASS_DATA", "1");

    private static Path entryPoint;

    private Image() {}

    /** The image's ENV, but for what a build argument gives. */
    static Map<String, String> environment() {
        return Pattern.compile("(YENDOR_\\w+)=([^$\\s]+)")
                .matcher(Project.text("Dockerfile"))
                .results()
                .collect(Collectors.toMap(match -> match.group(1), match -> match.group(2), (a, b) -> b, TreeMap::new));
    }

    /** The folder of the sources that a container's first argument runs. */
    static String module(String service) {
        return service.equals("gateway") ? service : service.replace("-worker", "-service") + "/server";
    }

    static synchronized List<String> command(List<String> arguments) {
        if (entryPoint == null) {
            Path app = Project.ROOT.resolve("tests/deploy/target/app");
            Scratch.delete(app);
            Scratch.call(() -> Files.createDirectories(app));
            Scratch.run(List.of(
                    "tar",
                    "-xzf",
                    Project.ROOT + "/release/target/yendor-" + Project.VERSION + ".tar.gz",
                    "-C",
                    app.toString(),
                    "--strip-components=1"));
            entryPoint = Scratch.call(
                    () -> Files.copy(Project.ROOT.resolve("release/container.sh"), app.resolve("container.sh")));
            // The Dockerfile makes one for each service. This one serves the most pods.
            Scratch.run(List.of(
                    "env",
                    "JAVA_HOME=" + HERE.get("JAVA_HOME"),
                    entryPoint.toString(),
                    "make-archives",
                    "render-service"));
        }
        return Stream.concat(Stream.of(entryPoint.toString()), arguments.stream())
                .toList();
    }
}
