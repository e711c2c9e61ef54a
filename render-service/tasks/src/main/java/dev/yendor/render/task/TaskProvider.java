package dev.yendor.render.task;

import dev.yendor.contracts.game.GameProvider;
import dev.yendor.contracts.game.GameType;
import java.util.List;
import java.util.stream.Stream;

/** The first-person tasks. */
public final class TaskProvider implements GameProvider {
    @Override
    public List<GameType> games() {
        return Stream.of(Task.values()).<GameType>map(TaskType::new).toList();
    }
}
