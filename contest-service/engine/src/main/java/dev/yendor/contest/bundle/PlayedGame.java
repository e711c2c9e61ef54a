package dev.yendor.contest.bundle;

import dev.yendor.contracts.game.PlayerNote;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of a bundle: one entry's play of one game.
 *
 * @param progress absent if the leaderboard has none
 * @param commands up to the win, if there was one
 * @param sha256 the {@link BundleDigest#ofGame} of this play, which shows even a change that leaves the score as it was
 * @param notes the entrant's own word, which nothing checks; absent if there are none
 */
public record PlayedGame(
        String entry,
        int index,
        String game,
        boolean won,
        double score,
        @Nullable Double progress,
        List<String> commands,
        String sha256,
        @Nullable List<PlayerNote> notes) {}
