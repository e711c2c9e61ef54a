package dev.yendor.contest.bundle;

import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.score.Leaderboard;
import org.jspecify.annotations.Nullable;

/**
 * What a bundle's first line says, none of it checked yet.
 *
 * @param seedsPerGame how many seeds were tried for a game, until one gave it
 */
public record Claim(
        String id,
        String name,
        @Nullable String suite,
        String commitment,
        String secret,
        int size,
        int seedsPerGame,
        Lineup lineup,
        Leaderboard leaderboard,
        String digest) {}
