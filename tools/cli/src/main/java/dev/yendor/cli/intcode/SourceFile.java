package dev.yendor.cli.intcode;

import dev.yendor.cli.player.TextFile;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.intcode.assembly.Assembler;
import dev.yendor.intcode.program.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The file that a command reads, or standard input. */
final class SourceFile {
    private static final int MOST_BYTES = 256 << 20;

    @Parameters(paramLabel = "FILE", description = "The file, or - for standard input.")
    Path path;

    static SourceFile at(Path path) {
        var file = new SourceFile();
        file.path = path;
        return file;
    }

    String text() throws IOException {
        return TextFile.read(path, MOST_BYTES);
    }

    Program program() throws IOException {
        return program(text());
    }

    /** A file named as assembly is assembled. */
    Program program(String text) {
        boolean assembly = path.toString().toLowerCase(Locale.ROOT).endsWith(".asm");
        return read(() -> assembly ? Assembler.assemble(text) : Program.parse(text));
    }

    /** Runs a reader of this file's text, and names the file in its faults. */
    <T> T read(Supplier<T> reader) {
        return BadInputException.under(path.toString(), reader);
    }

    /** Writes a result to a file, or to standard output if there is none. */
    static void write(String result, @Nullable Path output) throws IOException {
        if (output == null) {
            System.out.print(result);
            System.out.flush();
        } else {
            Files.writeString(output, result);
        }
    }
}
