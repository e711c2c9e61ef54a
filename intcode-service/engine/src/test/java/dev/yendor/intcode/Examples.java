package dev.yendor.intcode;

import dev.yendor.intcode.assembly.Assembler;
import dev.yendor.intcode.program.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files in examples/intcode. */
public final class Examples {
    private Examples() {}

    public static String text(String name) {
        try {
            return Files.readString(Path.of("../../examples/intcode", name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static Program program(String name) {
        return Assembler.assemble(text(name));
    }
}
