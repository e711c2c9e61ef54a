package dev.yendor.render.cub;

import dev.yendor.contracts.input.Fault;
import java.util.Optional;

/** A path as a scene wrote it, with backslashes turned into slashes, and where it stands. */
public record Reference(String path, int line, int column) {
    private static final String BUILTIN = "builtin:";

    static Reference builtin(String name) {
        return new Reference(BUILTIN + name, 1, 1);
    }

    /** What follows {@code builtin:}, unless this names a file. */
    public Optional<String> builtinName() {
        return path.startsWith(BUILTIN) ? Optional.of(path.substring(BUILTIN.length())) : Optional.empty();
    }

    public Fault fault(String code, String message) {
        return Fault.at(line, column, code, message);
    }
}
