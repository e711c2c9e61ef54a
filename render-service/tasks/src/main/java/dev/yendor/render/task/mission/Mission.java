package dev.yendor.render.task.mission;

import dev.yendor.render.cub.Tile;
import dev.yendor.render.game.Game;
import dev.yendor.render.game.Inventory;
import dev.yendor.render.game.World;
import dev.yendor.render.raycast.Placement;
import java.util.function.IntPredicate;

/**
 * What a task adds to the playable game on one level. A mission never changes: all that does is in the game, so a saved
 * game and a turn are a whole state. By default it is won at any exit.
 */
public interface Mission {
    enum Outcome {
        PLAYING,
        WON,
        LOST
    }

    /** A generated level: the text of a bonus scene, with its rules. */
    record Dealt(String cub, Mission mission) {}

    default Inventory inventory() {
        return Inventory.START;
    }

    /** Changes the world when so many turns have been played, which is 0 at the start. */
    default void direct(World world, int turn) {}

    /** For a player who is alive. */
    default Outcome outcome(Game game, int turn) {
        return game.phase() == Game.Phase.WON ? Outcome.WON : Outcome.PLAYING;
    }

    /** Whether the player's next command is taken as {@code wait}. */
    default boolean holdsPlayer(int turn) {
        return false;
    }

    /** Whether the thing in a cell is left out of the picture. */
    default boolean hides(int cell, int turn) {
        return false;
    }

    /** Adds to the picture whatever the task itself shows. */
    default void show(World world, Placement screen) {}

    /** How far the win is, in any unit. Nothing that an idle player does may lessen it. */
    default double distanceToWin(World world, int turn) {
        return Ways.toGoal(world, cell -> world.grid().kind(cell) == Tile.Kind.EXIT);
    }

    /** The cells that a player who knows everything would walk to next. */
    default IntPredicate goals(World world) {
        return cell -> world.grid().kind(cell) == Tile.Kind.EXIT;
    }

    /** Whether such a player would stay where it is, a step short of its goal. */
    default boolean bides(World world) {
        return false;
    }
}
