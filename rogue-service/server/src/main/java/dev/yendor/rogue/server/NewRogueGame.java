package dev.yendor.rogue.server;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.games.Deal;
import dev.yendor.games.GameDealer;
import dev.yendor.games.GamesInOpenApi;
import dev.yendor.games.NewGame;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A request for any of the rogue games. */
@Schema(
        requiredProperties = "mode",
        extensions = @Extension(name = GamesInOpenApi.FILL, value = GamesInOpenApi.OPTIONS))
public record NewRogueGame(
        @Schema(ref = "RogueMode") String mode,

        @Schema(description = "By default the server picks one") @Nullable
        Long seed,

        @Schema(description = "By default the newest") @Nullable
        Integer generatorVersion,

        @Schema(description = "The game is lost on reaching this turn without a win") @Nullable
        Integer maxTurns,

        @Schema(description = "Film the game when it is won")
        boolean replay,

        @Nullable List<String> tags,
        @JsonAnySetter @Schema(hidden = true) @Nullable Map<String, Object> options)
        implements NewGame {

    @Schema(
            name = "RogueMode",
            type = SchemaType.STRING,
            extensions = @Extension(name = GamesInOpenApi.FILL, value = GamesInOpenApi.NAMES))
    interface Mode {}

    Deal deal(GameDealer dealer) {
        GameType type = dealer.types()
                .find(mode)
                .orElseThrow(() -> new BadInputException(Fault.in(
                        "mode",
                        "wrong-type",
                        "The value must be one of " + dealer.types().names() + ".")));
        return dealer.deal(type, seed, generatorVersion, options);
    }
}
