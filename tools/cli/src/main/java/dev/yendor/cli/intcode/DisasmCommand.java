package dev.yendor.cli.intcode;

import dev.yendor.intcode.assembly.Disassembler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "disasm", description = "Disassemble a program into source that assembles to the same program.")
final class DisasmCommand implements Callable<Integer> {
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
        SourceFile.write(Disassembler.disassemble(file.program()).source(), output);
        return 0;
    }
}
