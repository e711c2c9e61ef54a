package dev.yendor.rogue.grid;

import dev.yendor.contracts.game.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The words and keys of one game's moves. */
public final class Vocabulary {
    private final Map<String, Move> moves = new HashMap<>();
    private final String summary;

    /** @param keys one character for each move, in the order of {@link Move} */
    public Vocabulary(String keys) {
        List<String> described = new ArrayList<>();
        for (int i = 0; i < keys.length(); i++) {
            Move move = Move.values()[i];
            moves.put(move.toString(), move);
            moves.put(keys.substring(i, i + 1), move);
            described.add(move + " (" + keys.charAt(i) + ")");
        }
        summary = String.join(", ", described);
    }

    /** Letter case and the spaces around a command do not matter. */
    public Move parse(String text) {
        Move move = moves.get(text.strip().toLowerCase(Locale.ROOT));
        if (move == null) {
            throw Game.notACommand(text, summary);
        }
        return move;
    }
}
