package dev.yendor.deploy;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.yendor.contracts.service.Service;
import dev.yendor.harness.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The project's files, as the deployment tests read them. */
final class Project {
    static final Path ROOT = Scratch.project();
    static final YAMLMapper YAML = new YAMLMapper();
    static final String VERSION = text("pom.xml").replaceFirst("(?s).*?<version>(.*?)</version>.*", "$1");

    private static final Pattern SETTING = Pattern.compile("[\"{](yendor\\.[a-z0-9.-]+)[\":}]");
    private static final Pattern MAPPING =
            Pattern.compile("@ConfigMapping\\(prefix = \"([\\w.-]+)\"\\)(.*)", Pattern.DOTALL);
    private static final Pattern MAPPED_METHOD =
            Pattern.compile("(?:@WithName\\(\"([\\w.-]+)\"\\)[^;]*?)?[\\w>]\\s+(\\w+)\\(\\);");

    private Project() {}

    static String text(String file) {
        return Scratch.call(() -> Files.readString(ROOT.resolve(file)));
    }

    static List<JsonNode> yaml(String text) {
        return Scratch.call(
                () -> YAML.readerFor(JsonNode.class).<JsonNode>readValues(text).readAll());
    }

    static Stream<JsonNode> each(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false);
    }

    static List<String> strings(JsonNode array) {
        return each(array).map(JsonNode::asText).toList();
    }

    static Map<String, String> map(JsonNode object) {
        return object.properties().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().asText(), (a, b) -> b, TreeMap::new));
    }

    static List<Path> filesUnder(String folder) {
        return Scratch.call(() -> {
            try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
                return files.filter(Files::isRegularFile).sorted().toList();
            }
        });
    }

    /** The environment variables of every setting that a module's code, or the platform's, names. */
    static Set<String> variablesReadBy(String module) {
        var settings = new ArrayList<String>();
        if (module.equals("gateway") || module.startsWith("contest-service")) {
            Stream.of(Service.values()).forEach(service -> settings.add("yendor.services." + service.shortName()));
        }
        if (module.equals("gateway")) {
            settings.add("yendor.replicas.gateway");
            Stream.of(Service.values()).forEach(service -> settings.add("yendor.replicas." + service.shortName()));
        }
        Stream.of(module, "platform/runtime", "platform/http", "platform/games", "platform/bus", "platform/store")
                .flatMap(folder -> filesUnder(folder + "/src/main").stream())
                .filter(file -> file.toString().matches(".*\\.(java|properties)"))
                .map(file -> text(file.toString()))
                .forEach(source -> {
                    SETTING.matcher(source).results().forEach(match -> settings.add(match.group(1)));
                    MAPPING.matcher(source)
                            .results()
                            .forEach(mapping -> MAPPED_METHOD
                                    .matcher(mapping.group(2))
                                    .results()
                                    .forEach(method -> settings.add(mapping.group(1) + "."
                                            + requireNonNullElse(
                                                    method.group(1),
                                                    method.group(2).replaceAll("[A-Z]", "-$0")))));
                });
        return settings.stream()
                .map(setting -> setting.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_"))
                .collect(Collectors.toSet());
    }
}
