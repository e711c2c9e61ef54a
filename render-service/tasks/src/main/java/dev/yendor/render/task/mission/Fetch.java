package dev.yendor.render.task.mission;

import static dev.yendor.render.task.mission.Cast.by;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.game.Game;
import dev.yendor.render.game.World;
import dev.yendor.render.generate.Floorplan;
import dev.yendor.render.generate.Recipe;
import dev.yendor.render.raycast.Placement;
import dev.yendor.render.texture.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * One maze with several coloured portals, which are asked for one after another. The picture's border has the colour of the
 * one to reach. The portals stay where they are, so a player who remembers the maze gets quicker. The score counts those
 * that have been reached.
 *
 * @param wanted in the order in which they are asked for
 */
public record Fetch(List<Portal> wanted) implements Mission {
    public static final Design DESIGN = new Design(
            7,
            "Walk to the portal whose colour the picture's border has. The border then shows the next one, and the portals stay where they are, so remember the maze. Reaching 4, 6, 8, 10 or 12 of them wins, by the difficulty. Walking through any other portal does no harm.",
            new Prizes(0.5, 0, 0, 0.1),
            List.of(400, 900, 1800, 3000, 4500),
            List.of(Fetch::deal));

    /** Red, yellow, green, blue, magenta and cyan. */
    private static final List<Look> LOOKS = List.of(
            Look.of(6, 0xe03f30),
            Look.of(9, 0xe0d930),
            Look.of(7, 0x30e071),
            Look.of(5, 0x3056e0),
            Look.of(3, 0xe030bd),
            Look.of(2, 0x30e0d1));

    /** A portal is reached this near to its middle, which nobody can pass by in a corridor. */
    private static final double REACH = 0.6;

    /** Portals stand at least this far from each other and from the start, where there is room. */
    private static final double APART = 2;

    /** The border takes one part in so many of the picture's shorter side. */
    private static final int BORDER_SHARE = 20;

    /** A portal in the maze. */
    public record Portal(int cell, Picture border) {}

    private record Look(int variant, Picture border) {
        static Look of(int variant, int color) {
            var border = new Picture(1, 1);
            border.pixels()[0] = color | Picture.OPAQUE;
            return new Look(variant, border);
        }
    }

    private static Dealt deal(int difficulty, SplitMix64 random) {
        int side = by(difficulty, 7, 9, 11, 13, 15);
        Floorplan plan = Floorplan.dug(Recipe.Style.MAZE, side, side, random);
        int start = plan.pick(plan.inside(), any -> true);
        plan.start(start);
        // Each quarter has walls of its own, to know it by.
        int middle = side / 2;
        for (int quarter = 0; quarter < 4; quarter++) {
            int left = quarter % 2 == 0 ? 1 : middle + 1;
            int top = quarter < 2 ? 1 : middle + 1;
            Cast.paper(plan, new Floorplan.Area(left, top, left + middle - 2, top + middle - 2), random);
        }

        List<Look> looks = new ArrayList<>(LOOKS);
        random.shuffle(looks);
        List<Portal> portals = new ArrayList<>();
        var lines = new StringBuilder();
        for (Look look : looks.subList(0, by(difficulty, 3, 3, 4, 5, 6))) {
            int cell = plan.pick(
                    plan.inside(),
                    spot -> plan.distance(spot, start) >= APART
                            && portals.stream().allMatch(other -> plan.distance(spot, other.cell) >= APART));
            cell = cell == Floorplan.NOWHERE ? plan.pick(plan.inside(), any -> true) : cell;
            char symbol = (char) ('a' + portals.size());
            plan.put(cell, symbol);
            lines.append("DECOR " + symbol + " builtin:portal:" + look.variant + "\n");
            portals.add(new Portal(cell, look.border));
        }

        List<Portal> wanted = new ArrayList<>();
        for (int nth = 0; wanted.size() < 2 + 2 * difficulty; ) {
            nth = (nth + random.between(1, portals.size() - 1)) % portals.size();
            wanted.add(portals.get(nth));
        }
        return new Dealt(Cast.cub(plan, lines.toString(), random), new Fetch(List.copyOf(wanted)));
    }

    /** After the win, it is still the last. */
    private Portal next(World world) {
        return wanted.get(Math.min(world.inventory().score(), wanted.size() - 1));
    }

    @Override
    public void direct(World world, int turn) {
        int cell = next(world).cell;
        if (world.player().distanceTo(world.grid().centreX(cell), world.grid().centreY(cell)) < REACH) {
            world.award(1);
        }
    }

    @Override
    public Outcome outcome(Game game, int turn) {
        return game.world().inventory().score() >= wanted.size() ? Outcome.WON : Outcome.PLAYING;
    }

    @Override
    public void show(World world, Placement screen) {
        Picture border = next(world).border;
        int width = screen.width();
        int height = screen.height();
        int thickness = Math.max(1, Math.min(width, height) / BORDER_SHARE);
        screen.pin(border, Placement.WHOLE, 0, 0, width, thickness);
        screen.pin(border, Placement.WHOLE, 0, height - thickness, width, thickness);
        screen.pin(border, Placement.WHOLE, 0, 0, thickness, height);
        screen.pin(border, Placement.WHOLE, width - thickness, 0, thickness, height);
    }

    @Override
    public double distanceToWin(World world, int turn) {
        double steps = 0;
        int from = Ways.cellOfPlayer(world);
        for (Portal portal : wanted.subList(Math.min(world.inventory().score(), wanted.size()), wanted.size())) {
            steps += Ways.between(world.grid(), from, portal.cell);
            from = portal.cell;
        }
        return steps;
    }

    @Override
    public IntPredicate goals(World world) {
        int goal = next(world).cell;
        return cell -> cell == goal;
    }
}
