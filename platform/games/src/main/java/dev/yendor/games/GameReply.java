package dev.yendor.games;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameStep;
import dev.yendor.contracts.input.Fault;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A game at one turn. Each service describes its games' states in a schema named {@code GameState}. */
public record GameReply(
        String id,

        @Schema(description = "Which game it is, as `GET /v1/games` names it")
        String mode,

        GameStatus status,

        @Schema(description = "Of a lost game") @Nullable Loss lostBy,

        @Schema(description = "Commands taken, whether or not they applied")
        int turn,

        @Schema(description = "What the player sees; every line ends in a newline")
        String view,

        @Schema(description = "In words, what the player may know and the view does not show") @Nullable
        String caption,

        @Schema(ref = "GameState") Object state,

        @Schema(description = "Those that would change the state")
        List<String> legalCommands,

        @Schema(description = "Never shown to a player's key, nor to anyone while the game's contest is open") @Nullable
        Long seed,

        @Nullable Integer generatorVersion,
        @Nullable Integer maxTurns,

        @Schema(
                description =
                        "The turn that the game cannot pass: `maxTurns`, or the rules' or the server's limit if that is lower")
        @Nullable
        Integer turnLimit,

        @Schema(description = "Present if `maxTurns` is past the server's limit, which then applies") @Nullable
        List<Fault> warnings,

        boolean replay,
        List<String> tags,
        int hintsUsed,
        @Nullable String forkedFrom,
        @Nullable Integer forkedAtTurn,
        String createdAt,
        @Nullable Score score,

        @Schema(description = "Only in the reply to commands: those that were taken") @Nullable
        List<GameStep> steps) {

    static <S, C> GameReply of(Game<S, C> game, StoredGame stored, @Nullable List<GameStep> steps, GameLimits limits) {
        S state = game.restore(stored.state());
        List<C> legal = stored.takesCommands(game) ? game.legalCommands(state) : List.of();
        GameSettings settings = stored.settings();
        String caption = game.caption(state);
        int asked = requireNonNullElse(settings.maxTurns(), limits.turns());
        return new GameReply(
                stored.id(),
                settings.game(),
                stored.status(),
                stored.status() == GameStatus.LOST ? Loss.of(game, stored) : null,
                stored.turn(),
                game.view(state),
                caption.isEmpty() ? null : caption,
                game.describe(state),
                legal.stream().map(Object::toString).toList(),
                settings.seed(),
                settings.generatorVersion(),
                settings.maxTurns(),
                Math.min(asked, Math.min(limits.turns(), game.turnLimit().orElse(asked))),
                asked > limits.turns() ? List.of(limits.tooManyTurns("maxTurns")) : null,
                settings.replay(),
                settings.tags(),
                stored.hintsUsed(),
                settings.forkedFrom(),
                settings.forkedAtTurn(),
                stored.createdAt(),
                stored.score(),
                steps);
    }

    GameReply withoutSeed() {
        return new GameReply(
                id,
                mode,
                status,
                lostBy,
                turn,
                view,
                caption,
                state,
                legalCommands,
                null,
                generatorVersion,
                maxTurns,
                turnLimit,
                warnings,
                replay,
                tags,
                hintsUsed,
                forkedFrom,
                forkedAtTurn,
                createdAt,
                score,
                steps);
    }
}
