package dev.yendor.contracts.contest;

import dev.yendor.contracts.game.Baselines;
import dev.yendor.contracts.game.PlayerNote;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The messages between the contest service and a service that has games. Their routes are outside {@code /v1}, so the
 * gateway forwards no client's request to them.
 */
public final class GameHosting {
    public static final String PATH = "/internal/games";

    private GameHosting() {}

    /** The games of one set, apart from their seeds. */
    public record Order(String game, Map<String, Object> options, int maxTurns) {}

    /** What a trial deal showed of an order. {@code turnLimit} is below its {@code maxTurns} if the rules end sooner. */
    public record Checked(int generatorVersion, int turnLimit) {}

    /** Asks for a stored game, unless the owner has one with this tag. */
    public record DealOnce(Order order, long seed, String tag) {}

    /** {@code id} is absent if the seed gives no game. */
    public record Dealt(@Nullable String id) {}

    /** Asks for the baselines of as many of these seeds as a short turn allows. Nothing is stored. */
    public record PlayBaselines(Order order, List<Long> seeds) {}

    /**
     * @param played for the first seeds, in order
     * @param nextHasNoGame whether the seed after those gives no game
     */
    public record BaselinesPlayed(List<Baselines> played, boolean nextHasNoGame) {}

    /**
     * A game that can no longer change.
     *
     * @param best the length of the best win that is known
     * @param commands up to the win, if there was one
     */
    public record EndedGame(
            String id,
            List<String> tags,
            boolean won,
            @Nullable Integer best,
            double progress,
            List<String> commands,
            List<PlayerNote> notes) {}

    /** {@code next} is the cursor of the page after this one. */
    public record EndedGames(
            List<EndedGame> items, @Nullable String next) {}

    /** Entries whose contest has ended, so that their games' seeds and hints are secret no more. */
    public record Reveal(List<String> owners) {}

    /** Whether nothing is left of an owner. */
    public record Purged(boolean done) {}
}
