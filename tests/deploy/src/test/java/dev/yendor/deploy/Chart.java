package dev.yendor.deploy;

import dev.yendor.harness.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The chart, with the values that docs/deploying.md shows. */
final class Chart {
    static final String PATH = Project.ROOT.resolve("k8s/chart").toString();
    static final String DEFAULT = "default";
    static final String PRODUCTION = "production";

    /** The arguments of Helm for each set of values, by name. */
    static final Map<String, List<String>> VALUES = values();

    private Chart() {}

    /** The page's first example is a whole file for production, and each later one is added to that. */
    private static Map<String, List<String>> values() {
        List<String> files = Pattern.compile("```yaml\n(.*?) *```", Pattern.DOTALL)
                .matcher(Project.text("docs/deploying.md"))
                .results()
                .map(example -> "--values=" + file(example.group(1)))
                .toList();
        List<String> production = List.of("--values=" + PATH + "/values-production.yaml", files.get(0));
        Map<String, List<String>> values = new LinkedHashMap<>();
        values.put(DEFAULT, List.of());
        values.put("default with KEDA", List.of("--set=workers.autoscaler=keda"));
        values.put("default with the operator", List.of("--set=monitoring.operator=true,workers.autoscaler=none"));
        values.put(PRODUCTION, production);
        for (int i = 1; i < files.size(); i++) {
            values.put("example " + i, Daemons.command(production, files.get(i)));
        }
        values.put("every example", Daemons.command(production, files.toArray(String[]::new)));
        return values;
    }

    private static Path file(String text) {
        Path folder = Project.ROOT.resolve("tests/deploy/target/values");
        return Scratch.call(
                () -> Files.writeString(Files.createDirectories(folder).resolve(text.hashCode() + ".yaml"), text));
    }

    static String render(String namespace, String values, String... more) {
        var command = new ArrayList<>(List.of("helm", "template", "yendor", PATH, "--namespace=" + namespace));
        command.addAll(VALUES.get(values));
        return Scratch.run(Daemons.command(command, more));
    }
}
