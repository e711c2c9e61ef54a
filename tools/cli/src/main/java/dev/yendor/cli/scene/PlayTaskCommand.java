package dev.yendor.cli.scene;

import dev.yendor.contracts.game.Seeds;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.task.Task;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code yendor play}. */
@Command(
        name = "play",
        description = "Play a first-person task in a window.",
        footer = {"", "W A S D move, the arrows walk and turn, F or Space fires, E opens, and Esc quits."})
public final class PlayTaskCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "TASK",
            completionCandidates = Task.Names.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    String name;

    @Option(names = "--difficulty", description = "From 1 to 5. Default: ${DEFAULT-VALUE}.")
    int difficulty = 1;

    @Option(names = "--seed", description = "Of the first level; each next one's is one more. Default: any.")
    @Nullable
    Long seed;

    @Override
    public Integer call() {
        Task task = Task.named(name);
        long first = Seeds.orFresh(seed);
        PrintWriter out = spec.commandLine().getOut();
        GameWindow.play(
                SceneSource.ofText(task.cub(difficulty, first), Limits.DEFAULT),
                new TaskPlay(task, difficulty, first, out::println),
                "Yendor: " + task,
                "a task can also be played at /v1/render/games, or from Python",
                () -> out.println(task.goal()));
        return 0;
    }
}
