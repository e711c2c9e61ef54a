package dev.yendor.env;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.generator.Wish;
import dev.yendor.command.Commands;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.DiskFiles;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.task.Task;
import dev.yendor.rogue.amulet.Amulet;
import dev.yendor.rogue.quest.Quest;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code yendor env}. */
@Command(
        name = "env",
        description = "Run games for a trainer, over standard input and output. The Python package starts this itself.")
public final class EnvCommand implements Callable<Integer> {
    private static final int MOST_ENVIRONMENTS = 65_536;
    private static final int MOST_THREADS = 1024;
    private static final List<String> FOR_ALL = List.of("--memory", "--count", "--threads");

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = "A first-person task, or scene, amulet, quest or adventure.")
    String game;

    @Option(
            names = "--memory",
            required = true,
            paramLabel = "FILE",
            description = "An empty file, to share with the client.")
    Path memory;

    @Option(names = "--count", description = "How many environments. Default: ${DEFAULT-VALUE}.")
    int count = 1;

    @Option(names = "--threads", description = "Default: one for each processor.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--difficulty", description = "Of a task, from 1 to 5. Default: ${DEFAULT-VALUE}.")
    int difficulty = 1;

    @Option(names = "--width", description = "Of a first-person picture. Default: ${DEFAULT-VALUE}.")
    int width = 64;

    @Option(names = "--height", description = "Default: ${DEFAULT-VALUE}.")
    int height = 64;

    @Option(
            names = "--layers",
            split = ",",
            paramLabel = "LAYER",
            description = "Any of ${COMPLETION-CANDIDATES}. Default: color.")
    List<Layer> layers = List.of(Layer.COLOR);

    @Option(names = "--scene", paramLabel = "FILE", description = "The .cub file that the game 'scene' plays.")
    @Nullable
    String scene;

    @Option(names = "--bonus", arity = "0..1", description = "Read the scene in the bonus dialect.")
    boolean bonus;

    @Option(names = "--max-turns", description = "Of an episode in a scene. Default: ${DEFAULT-VALUE}.")
    int maxTurns = 2000;

    @Option(names = "--levels", description = "Of a quest. Default: ${DEFAULT-VALUE}.")
    int levels = Quest.DEFAULT_LEVELS;

    @Option(names = "--min-length", description = "This and the next four are as for 'adventure generate'.")
    @Nullable
    Integer minLength;

    @Option(names = "--max-length")
    @Nullable
    Integer maxLength;

    @Option(names = "--recipe-depth")
    @Nullable
    Integer recipeDepth;

    @Option(names = "--capacity")
    @Nullable
    Integer capacity;

    @Option(names = "--decoys")
    @Nullable
    Integer decoys;

    /** The Python package has no other command, and starts this one directly. */
    public static void main(String[] args) {
        System.exit(Commands.run(new CommandLine(new EnvCommand()), args));
    }

    @Override
    public Integer call() throws IOException {
        requireWithin("num_envs", count, MOST_ENVIRONMENTS);
        requireWithin("threads", threads, MOST_THREADS);
        Environment.Kind kind = kind();
        try (FileChannel file = FileChannel.open(memory, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            var out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
            new Protocol(new Batch(kind, count, threads, file), System.in, out).serve();
        }
        return 0;
    }

    private Environment.Kind kind() {
        switch (game) {
            case Amulet.KIND -> {
                allowOnly();
                return TextGames.amulet();
            }
            case Quest.KIND -> {
                allowOnly("--levels");
                return TextGames.quest(levels);
            }
            case Adventure.KIND -> {
                allowOnly("--min-length", "--max-length", "--recipe-depth", "--capacity", "--decoys");
                return TextGames.adventure(new Wish(null, minLength, maxLength, recipeDepth, capacity, decoys, null));
            }
            case "scene" -> {
                allowOnly("--scene", "--bonus", "--max-turns", "--width", "--height", "--layers");
                requireWithin("max_turns", maxTurns, Integer.MAX_VALUE);
                return FirstPersonEnvironment.ofScene(readScene(), maxTurns, screen());
            }
            default -> {
                Task task = Task.named(game);
                allowOnly("--difficulty", "--width", "--height", "--layers");
                return FirstPersonEnvironment.ofTask(task, difficulty, screen());
            }
        }
    }

    private SceneSource readScene() {
        String file = scene;
        if (file == null) {
            throw new BadInputException(Fault.in("scene", "bad-option", "give the path of a .cub file"));
        }
        return BadInputException.under(
                file,
                () -> SceneSource.open(
                        DiskFiles.anywhere(), file, SceneOptions.of(bonus, false, false), Limits.DEFAULT));
    }

    private FirstPersonEnvironment.Screen screen() {
        FrameSpec.checkSize(width, height, Limits.DEFAULT);
        if (layers.isEmpty()) {
            throw new BadInputException(Fault.in("layers", "bad-option", "give at least one"));
        }
        return new FirstPersonEnvironment.Screen(
                width, height, layers.stream().distinct().toList());
    }

    private void allowOnly(String... own) {
        for (CommandLine.Model.OptionSpec given :
                spec.commandLine().getParseResult().matchedOptions()) {
            String name = given.longestName();
            if (!FOR_ALL.contains(name) && !List.of(own).contains(name)) {
                throw new BadInputException(Fault.in(name, "bad-option", "the game '" + game + "' has no such option"));
            }
        }
    }

    private static void requireWithin(String name, int value, int most) {
        if (value < 1 || value > most) {
            throw new BadInputException(Fault.in(name, "out-of-range", "must be from 1 to " + most + ", not " + value));
        }
    }
}
