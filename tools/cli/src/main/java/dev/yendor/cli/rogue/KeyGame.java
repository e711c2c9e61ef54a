package dev.yendor.cli.rogue;

import dev.yendor.cli.player.Player;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.Turn;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.rogue.grid.Move;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays a game one key at a time, until it is won or input ends. */
final class KeyGame<S> {
    private final Game<S, Move> game;
    private final long seed;
    private final Function<S, String> goal;
    private final String keys;

    /** @param goal a line for a person on what to do now, as {@code keys} is on how */
    KeyGame(Game<S, Move> game, long seed, Function<S, String> goal, String keys) {
        this.game = game;
        this.seed = seed;
        this.goal = goal;
        this.keys = keys;
    }

    /** Returns the exit status: 0 for a win. */
    int play(Player player) throws IOException {
        S state = game.start();
        int turns = 0;
        player.show(screen(player, state, goal.apply(state)));
        while (!game.won(state)) {
            String key = player.key(word -> move(word) != null);
            if (key == null || player.isPerson() && key.equals("q")) {
                return 1;
            }
            Move move = move(key);
            if (move != null) {
                Turn<S> turn = game.play(state, move);
                state = turn.state();
                turns++;
                player.show(screen(player, state, turn.applied() ? goal.apply(state) : "No: " + turn.refusal() + "."));
            } else if (key.equals("?")) {
                String hint = "Hint: " + game.solve(state).commands().get(0) + ".";
                // A pipe gets no status lines, so there the hint brings the caption with it.
                player.show(
                        player.isPerson()
                                ? screen(player, state, hint)
                                : (hint + " " + game.caption(state)).strip() + "\n\n");
            }
        }
        System.err.printf(
                "You won in %d turns; the shortest win takes %d. The seed was %d.%n",
                turns, game.solve(game.start()).length(), seed);
        return 0;
    }

    private String screen(Player player, S state, String status) {
        boolean withHelp = player.isPerson() && !game.won(state);
        return game.view(state) + (withHelp ? status + "\n" + keys + "  ?: hint  q: quit\n" : "\n");
    }

    private @Nullable Move move(String key) {
        try {
            return game.parse(key);
        } catch (BadInputException notAMove) {
            return null;
        }
    }
}
