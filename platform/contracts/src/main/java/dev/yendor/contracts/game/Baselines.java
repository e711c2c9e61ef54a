package dev.yendor.contracts.game;

import dev.yendor.contracts.random.SplitMix64;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How two players that need no skill do at one game. Published contests depend on these exact results.
 *
 * @param best the length of the solver's win from turn 0, if it found one
 * @param random the turn on which a player who picks evenly among the legal commands wins, if it does in time
 * @param bestProgress the {@link Game#progress} of the solver in the turns that it has, as {@code randomProgress} is the
 *     other's
 */
public record Baselines(@Nullable Integer best, @Nullable Integer random, double bestProgress, double randomProgress) {
    /** Those of a game that could not be dealt. */
    public static final Baselines NONE = new Baselines(null, null, 0, 0);

    /** No generator numbers its items below zero, so the player's choices are unrelated to the level. */
    private static final long RANDOM_PLAYER = -2;

    /** @param seed the game's own */
    public static <S, C> Baselines of(Game<S, C> game, long seed, int maxTurns, Supervisor supervisor) {
        Solution solution = game.solve(game.start(), supervisor);
        Integer best = solution.length();
        double bestProgress = best != null && best <= maxTurns
                ? 1
                : game.progress(game.parseAll(
                        solution.commands().stream().limit(maxTurns).toList()));

        var random = SplitMix64.forItem(seed, RANDOM_PLAYER);
        List<C> played = new ArrayList<>();
        S state = game.start();
        while (played.size() < maxTurns && !game.lost(state)) {
            List<C> legal = game.legalCommands(state);
            if (legal.isEmpty()) {
                break;
            }
            played.add(random.pick(legal));
            state = game.play(state, played.get(played.size() - 1)).state();
            if (game.won(state)) {
                return new Baselines(best, played.size(), bestProgress, 1);
            }
        }
        return new Baselines(best, null, bestProgress, game.progress(played));
    }
}
