package dev.yendor.cli.intcode;

import dev.yendor.intcode.assembly.Assembler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "asm", description = "Assemble a source file into a program.")
final class AsmCommand implements Callable<Integer> {
    @Mixin
    SourceFile file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write here instead of to standard output.")
    @Nullable
    Path output;

    @Override
    public Integer call() throws IOException {
        String source = file.text();
        SourceFile.write(file.read(() -> Assembler.assemble(source)) + "\n", output);
        return 0;
    }
}
