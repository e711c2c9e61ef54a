package dev.yendor.store.journal;

import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameStep;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A game at one turn. Each service describes its games' states in a schema named {@code GameState}. */
public record GameReply(
        String id,

        @Schema(description = "adventure, amulet, quest or walker")
        String mode,

        GameStatus status,

        @Schema(description = "Commands taken, whether or not they applied")
        int turn,

        @Schema(description = "What the player sees; every line ends in a newline")
        String view,

        @Schema(ref = "GameState") Object state,

        @Schema(description = "Those that would change the state")
        List<String> legalCommands,

        @Schema(description = "Never shown to a player's key") @Nullable
        Long seed,

        @Nullable Integer generatorVersion,
        @Nullable Integer maxTurns,
        boolean replay,
        List<String> tags,
        int hintsUsed,
        @Nullable String forkedFrom,
        @Nullable Integer forkedAtTurn,
        String createdAt,
        @Nullable Score score,

        @Schema(description = "Only in the reply to commands: those that were taken") @Nullable
        List<GameStep> steps) {

    static <S, C> GameReply of(Game<S, C> game, StoredGame stored, @Nullable List<GameStep> steps) {
        S state = game.restore(stored.state());
        List<C> legal = stored.takesCommands(game) ? game.legalCommands(state) : List.of();
        Terms terms = stored.terms();
        return new GameReply(
                stored.id(),
                terms.kind(),
                stored.status(),
                stored.turn(),
                game.view(state),
                game.describe(state),
                legal.stream().map(Object::toString).toList(),
                terms.seed(),
                terms.generatorVersion(),
                terms.maxTurns(),
                terms.replay(),
                terms.tags(),
                stored.hintsUsed(),
                terms.forkedFrom(),
                terms.forkedAtTurn(),
                stored.createdAt(),
                stored.score(),
                steps);
    }

    GameReply withoutSeed() {
        return new GameReply(
                id,
                mode,
                status,
                turn,
                view,
                state,
                legalCommands,
                null,
                generatorVersion,
                maxTurns,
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
