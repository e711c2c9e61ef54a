package dev.yendor.render.task;

import dev.yendor.contracts.game.Encoding;
import dev.yendor.contracts.game.GameOption;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.game.OptionValues;
import dev.yendor.contracts.game.Supervisor;
import java.util.List;
import java.util.Optional;

/** Describes a {@link Task}. */
public record TaskType(Task task) implements GameType {
    private static final GameOption DIFFICULTY =
            GameOption.integer("difficulty", 1, Task.HARDEST, 1, "How hard the level is.");

    @Override
    public String name() {
        return task.toString();
    }

    @Override
    public String rules() {
        return task.rules();
    }

    @Override
    public List<GameOption> options() {
        return List.of(DIFFICULTY);
    }

    @Override
    public int newestVersion() {
        return task.newestVersion();
    }

    @Override
    public boolean isFirstPerson() {
        return true;
    }

    public TaskLevels levels(OptionValues options, int version) {
        return task.levels(options.integer(DIFFICULTY), version);
    }

    @Override
    public TaskGame deal(long seed, OptionValues options, int version, Supervisor supervisor) {
        return levels(options, version).deal(seed);
    }

    @Override
    public TaskGame restore(String setup) {
        return TaskGame.fromSetup(setup);
    }

    @Override
    public Optional<Encoding> encoding(OptionValues options) {
        return Optional.empty();
    }
}
