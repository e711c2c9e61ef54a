package dev.yendor.contracts.game;

import org.jspecify.annotations.Nullable;

/**
 * What a player said of one request's commands. Nothing checks that it is true.
 *
 * @param turn that of the request's first command, counted from 1
 */
public record PlayerNote(
        int turn, @Nullable String note, @Nullable ModelUsage usage) {}
