package dev.yendor.contest.bundle;

import dev.yendor.contest.score.Outcome;
import dev.yendor.contracts.game.Baselines;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.contracts.input.BadInputException;
import java.util.List;

/** One game of a contest, ready to replay any entry's commands. */
record DealtGame<S, C>(Game<S, C> game, int maxTurns, Baselines baselines) {
    static <S, C> DealtGame<S, C> of(Game<S, C> game, long seed, int maxTurns) {
        return new DealtGame<>(game, maxTurns, Baselines.of(game, seed, maxTurns, Supervisor.NONE));
    }

    /** @throws MismatchException if no server would have taken these commands */
    Outcome replay(String where, List<String> texts) {
        if (texts.size() > maxTurns) {
            throw new MismatchException(where + " has " + texts.size() + " commands, but maxTurns is " + maxTurns);
        }
        S state = game.start();
        List<C> commands = parse(where, texts);
        for (C command : commands) {
            if (game.won(state) || game.lost(state)) {
                throw new MismatchException(where + " has commands after its end");
            }
            state = game.play(state, command).state();
        }
        return game.won(state) ? Outcome.won(texts.size(), baselines.best()) : Outcome.lost(game.progress(commands));
    }

    private List<C> parse(String where, List<String> texts) {
        try {
            return game.parseAll(texts);
        } catch (BadInputException malformed) {
            throw new MismatchException(where + ": " + malformed.getMessage());
        }
    }
}
