package dev.yendor.games;

import dev.yendor.contracts.game.Game;
import dev.yendor.runtime.Ids;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of the {@code game} table.
 *
 * @param wonAt the winning turn
 * @param state the saved state at {@code turn}
 * @param openPage the page that the next command goes on
 */
record StoredGame(
        String id,
        String owner,
        GameSettings settings,
        GameStatus status,
        int turn,
        @Nullable Integer wonAt,
        int hintsUsed,
        String state,
        JournalPage openPage) {

    StoredGame resigned() {
        return new StoredGame(id, owner, settings, GameStatus.LOST, turn, wonAt, hintsUsed, state, openPage);
    }

    /** This game, which has been rewound to a receipt's turn, with what play alone does not decide as it was then. */
    StoredGame asIn(Receipt receipt) {
        return new StoredGame(id, owner, settings, receipt.status(), turn, wonAt, receipt.hintsUsed(), state, openPage);
    }

    /** This game with play at another turn, and the status that play alone gives it there. */
    StoredGame at(int newTurn, @Nullable Integer winningTurn, boolean lost, String newState, JournalPage page) {
        Integer won = winningTurn != null && winningTurn <= newTurn ? winningTurn : null;
        GameStatus reached = won != null
                ? GameStatus.WON
                : lost || settings.isLastTurn(newTurn) ? GameStatus.LOST : GameStatus.PLAYING;
        return new StoredGame(id, owner, settings, reached, newTurn, won, hintsUsed, newState, page);
    }

    /** The copy keeps the count of hints, since its player has seen them. */
    StoredGame forked(String newId, List<String> tags) {
        return new StoredGame(
                newId, owner, settings.forked(id, turn, tags), status, turn, wonAt, hintsUsed, state, openPage);
    }

    boolean takesCommands(Game<?, ?> game) {
        return status != GameStatus.LOST && !settings.isLastTurn(turn) && !(wonAt != null && game.endsWhenWon());
    }

    @Nullable
    Score score() {
        return wonAt == null ? null : new Score(wonAt, settings.optimal(), settings.reference());
    }

    String createdAt() {
        return Instant.ofEpochMilli(Ids.createdAt(id).orElseThrow()).toString();
    }
}
