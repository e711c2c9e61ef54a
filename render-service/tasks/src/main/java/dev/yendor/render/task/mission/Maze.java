package dev.yendor.render.task.mission;

import static dev.yendor.render.task.mission.Cast.by;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.generate.Floorplan;
import dev.yendor.render.generate.Recipe;
import dev.yendor.render.generate.Theme;
import java.util.List;

/** A maze with a few loops, whose exit is as far from the start as any cell. */
public final class Maze implements Mission {
    public static final Design DESIGN = new Design(
            1,
            "Find the exit of the maze, a glowing portal, and walk into it.",
            new Prizes(0.5, 0, 0),
            List.of(200, 400, 800, 1400, 2000),
            List.of(Maze::deal));

    private Maze() {}

    private static Dealt deal(int difficulty, SplitMix64 random) {
        int side = by(difficulty, 5, 7, 11, 15, 19);
        Floorplan plan = Floorplan.dug(Recipe.Style.MAZE, side + 2 * random.nextInt(2), side, random);
        int start = plan.pick(plan.inside(), any -> true);
        plan.start(start);
        plan.put(plan.farthest(start), Cast.EXIT);

        // Stretches of other walls are landmarks.
        Floorplan.Area all = plan.inside();
        for (int stretch = 0; stretch < difficulty; stretch++) {
            int left = random.between(1, all.right());
            int top = random.between(1, all.bottom());
            Cast.paper(
                    plan,
                    new Floorplan.Area(left, top, Math.min(all.right(), left + 4), Math.min(all.bottom(), top + 4)),
                    random);
        }
        plan.scatter(all, difficulty - 1, Theme.DECOR);
        return new Dealt(Cast.cub(plan, Cast.EXIT_LINE, random), new Maze());
    }
}
