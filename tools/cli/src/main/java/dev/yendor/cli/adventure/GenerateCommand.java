package dev.yendor.cli.adventure;

import dev.yendor.adventure.generator.GeneratedWorld;
import dev.yendor.adventure.world.ArgumentForm;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yendor adventure generate}. */
@Command(
        name = "generate",
        description = "Print a winnable world as JSON, with its seed and its shortest win's length.")
final class GenerateCommand implements Callable<Integer> {
    @Mixin
    WishOptions wish;

    @Option(names = "--args", description = "Print the world in the argument form instead, quoted for a shell.")
    boolean asArguments;

    @Override
    public Integer call() throws IOException {
        GeneratedWorld made = wish.generate();
        System.out.println(
                asArguments
                        ? ArgumentForm.of(made.world().check()).stream()
                                .map(arg -> arg.isEmpty() ? "''" : arg)
                                .collect(Collectors.joining(" "))
                        : WorldArguments.json(made));
        return 0;
    }
}
