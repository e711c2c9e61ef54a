package dev.yendor.render.task.mission;

import static dev.yendor.render.task.mission.Cast.by;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.game.Game;
import dev.yendor.render.game.Player;
import dev.yendor.render.game.World;
import dev.yendor.render.generate.Floorplan;
import dev.yendor.render.generate.Rooms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A portal shows its colour and vanishes, and the exit of that colour wins. The player is held while it shows, so the
 * game afterwards is the same whichever colour it was: not even where the player stands can serve as a note.
 *
 * @param cue the cell of the portal that shows
 * @param answer the cell of the exit that wins
 */
public record Recall(int cue, int answer) implements Mission {
    public static final Design DESIGN = new Design(
            6,
            "For the first 5 turns you cannot act, and a red, yellow, green or blue portal stands before you. Then it vanishes. Find the room that has portals in its corners, and walk into the one of that colour. Any other loses.",
            new Prizes(0.5, 0, 0),
            List.of(150, 300, 500, 700, 900),
            List.of(Recall::deal));

    public static final int CUE_TURNS = 5;

    /** Variants of the portal: red, yellow, green and blue. */
    private static final List<Integer> COLORS = List.of(6, 9, 7, 5);

    public static int exits(int difficulty) {
        return by(difficulty, 2, 2, 3, 4, 4);
    }

    public static Dealt deal(int difficulty, SplitMix64 random) {
        return deal(difficulty, random.nextInt(exits(difficulty)), random);
    }

    /** @param right which of the exits wins, which has no bearing on anything but the cue's colour */
    public static Dealt deal(int difficulty, int right, SplitMix64 random) {
        var rooms = new Rooms(by(difficulty, 1, 2, 2, 3, 3), by(difficulty, 1, 1, 2, 2, 3), 5, 6, random);
        Floorplan plan = rooms.plan();
        List<Rooms.Room> way = rooms.longestWay();
        int facing = random.nextInt(4);
        int cue = plan.neighbour(way.get(0).hub(), facing);
        plan.start(way.get(0).hub(), facing);
        plan.put(cue, 'c');

        Floorplan.Area hall = way.get(way.size() - 1).area();
        List<Integer> corners = Arrays.asList(
                plan.cell(hall.left(), hall.top()),
                plan.cell(hall.right(), hall.top()),
                plan.cell(hall.left(), hall.bottom()),
                plan.cell(hall.right(), hall.bottom()));
        List<Integer> colors = new ArrayList<>(COLORS);
        random.shuffle(corners);
        random.shuffle(colors);
        var lines = new StringBuilder("DECOR c builtin:portal:" + colors.get(right) + "\n");
        for (int exit = 0; exit < exits(difficulty); exit++) {
            char symbol = (char) ('w' + exit);
            plan.put(corners.get(exit), symbol);
            lines.append("EXIT " + symbol + " builtin:portal:" + colors.get(exit) + "\n");
        }
        Dungeon.decorate(rooms, random);
        return new Dealt(Cast.cub(plan, lines.toString(), random), new Recall(cue, corners.get(right)));
    }

    @Override
    public Outcome outcome(Game game, int turn) {
        if (game.phase() != Game.Phase.WON) {
            return Outcome.PLAYING;
        }
        Player player = game.world().player();
        return game.world().grid().cell(player.x(), player.y()) == answer ? Outcome.WON : Outcome.LOST;
    }

    @Override
    public boolean holdsPlayer(int turn) {
        return turn < CUE_TURNS;
    }

    @Override
    public boolean hides(int cell, int turn) {
        return cell == cue && turn >= CUE_TURNS;
    }

    @Override
    public IntPredicate goals(World world) {
        return cell -> cell == answer;
    }

    @Override
    public double distanceToWin(World world, int turn) {
        return Ways.between(world.grid(), Ways.cellOfPlayer(world), answer);
    }
}
