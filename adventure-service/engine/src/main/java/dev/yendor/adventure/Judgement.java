package dev.yendor.adventure;

import dev.yendor.contracts.game.GameStep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a list of commands.
 *
 * @param wonAtTurn the command, counted from 1, that first entered room 9
 */
public record Judgement(boolean won, @Nullable Integer wonAtTurn, List<GameStep> steps) {}
