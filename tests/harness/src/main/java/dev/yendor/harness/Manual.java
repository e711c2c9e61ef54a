package dev.yendor.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A page under {@code docs/}, whose commands can be run as a reader would type them. */
public record Manual(String text) {
    public static Manual page(String name) {
        return new Manual(Scratch.call(
                () -> Files.readString(Scratch.project().resolve("docs").resolve(name))));
    }

    /** The content of each code block in a language, in order. */
    public List<String> blocks(String language) {
        return Pattern.compile("(?ms)^```" + Pattern.quote(language) + "\n(.*?)^```$")
                .matcher(text)
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** Runs a script in a folder that has {@code ./yendor} and the examples. It stops at the first command that fails. */
    public static Cli run(String script, Path folder, Map<String, String> environment) {
        for (String name : List.of("yendor", "examples")) {
            Scratch.call(() -> Files.createSymbolicLink(
                    folder.resolve(name), Scratch.project().resolve(name)));
        }
        return Cli.run(Cli.command(folder, environment).command("bash", "-euo", "pipefail", "-c", script));
    }
}
