package dev.yendor.cli.scene;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows a scene's faults as a compiler would: the place, the message, then the line with a caret under it. */
final class Diagnostics {
    private static final int WIDEST = 100;

    private final String file;
    private @Nullable List<String> lines;

    Diagnostics(String file) {
        this.file = file;
    }

    /** @param severity {@code error} or {@code warning} */
    String describe(String severity, Fault fault) {
        // A fault with a field is in a later level, which the field names.
        String place = Stream.of(requireNonNullElse(fault.field(), file), fault.line(), fault.column())
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining(":"));
        String message = place + ": " + severity + ": " + printable(fault.message()) + " [" + fault.code() + "]";
        if (fault.field() != null || fault.line() == null || fault.column() == null || fault.line() > lines().size()) {
            return message;
        }
        String line = lines().get(fault.line() - 1);
        int from = Math.min(line.length(), fault.column() > WIDEST ? fault.column() - WIDEST / 2 : 0);
        String shown = printable(line.substring(from, Math.min(line.length(), from + WIDEST)));
        return message + "\n  " + shown + "\n  " + " ".repeat(fault.column() - 1 - from) + "^";
    }

    private static String printable(String text) {
        return text.replace('\t', ' ').replaceAll("\\p{C}", "?");
    }

    private List<String> lines() {
        if (lines == null) {
            try {
                // A pipe could not be read a second time.
                Path path = Path.of(file);
                lines = Files.isRegularFile(path) ? Text.lines(Text.decode(Files.readAllBytes(path))) : List.of();
            } catch (IOException unreadable) {
                lines = List.of();
            }
        }
        return lines;
    }
}
