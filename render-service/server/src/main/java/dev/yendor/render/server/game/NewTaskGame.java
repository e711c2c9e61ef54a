package dev.yendor.render.server.game;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import dev.yendor.games.Deal;
import dev.yendor.games.GameDealer;
import dev.yendor.games.GamesInOpenApi;
import dev.yendor.games.NewGame;
import dev.yendor.render.task.Task;
import dev.yendor.render.task.TaskType;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A request for a game of a first-person task. */
@Schema(
        requiredProperties = "task",
        extensions = @Extension(name = GamesInOpenApi.FILL, value = GamesInOpenApi.OPTIONS))
public record NewTaskGame(
        @Schema(extensions = @Extension(name = GamesInOpenApi.FILL, value = GamesInOpenApi.NAMES))
        String task,

        @Schema(description = "By default the server picks one") @Nullable
        Long seed,

        @Schema(description = "By default the newest") @Nullable
        Integer generatorVersion,

        @Schema(description = "The game is lost on reaching this turn without a win, as it is at the task's own limit")
        @Nullable
        Integer maxTurns,

        @Schema(description = "Film the game when it is won")
        boolean replay,

        @Nullable List<String> tags,
        @JsonAnySetter @Schema(hidden = true) @Nullable Map<String, Object> options)
        implements NewGame {

    Deal deal(GameDealer dealer) {
        return dealer.deal(new TaskType(Task.named(task)), seed, generatorVersion, options);
    }
}
