package dev.yendor.render.task.mission;

import static dev.yendor.render.task.mission.Cast.by;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.game.Enemy;
import dev.yendor.render.game.Game;
import dev.yendor.render.game.Inventory;
import dev.yendor.render.game.World;
import dev.yendor.render.generate.Floorplan;
import dev.yendor.render.generate.Theme;
import java.util.List;
import java.util.function.IntPredicate;

/** One enemy in a hall, and few rounds. It starts in plain view and harmless, and ends hidden, tough and on the move. */
public record Target(int difficulty) implements Mission {
    public static final Design DESIGN = new Design(
            0,
            "Kill the one enemy in the hall. You have two rounds more than it takes. From difficulty 3 it throws fireballs.",
            new Prizes(0.5, 0, 0),
            List.of(40, 80, 120, 200, 300),
            List.of(Target::deal));

    private static Dealt deal(int difficulty, SplitMix64 random) {
        int side = random.between(0, 2) + by(difficulty, 7, 7, 9, 11, 13);
        Floorplan plan = Floorplan.hall(side, random);
        int middle = (side + 1) / 2;
        int start = plan.cell(middle + random.between(-1, 1), middle + random.between(-1, 1));
        int facing = random.nextInt(4);
        plan.start(start, facing);

        double nearest = by(difficulty, 2, 2, 4, 5, 7);
        double farthest = by(difficulty, 3, 4, 6, 8, 20) + 0.5;
        int enemy = plan.pick(plan.inside(), cell -> {
            double bearing = Camera.bearing(plan.x(cell) - plan.x(start), plan.y(cell) - plan.y(start));
            return plan.distance(cell, start) >= nearest
                    && plan.distance(cell, start) <= farthest
                    && (difficulty > 1 || Math.abs(Camera.turn(90 * facing, bearing)) < Camera.FOV / 2);
        });
        plan.put(enemy, Cast.DEMON);
        if (difficulty > 3) {
            plan.obstruct(plan.inside(), by(difficulty, 0, 0, 0, 5, 12), "1");
        }
        plan.obstruct(plan.inside(), by(difficulty, 0, 1, 3, 3, 4), Theme.SOLIDS);
        Cast.paper(plan, plan.inside(), random);

        String line = "ENEMY d " + (difficulty < 3 ? "melee " : "ranged ") + Cast.SHOT * shots(difficulty) + " "
                + by(difficulty, 10, 10, 10, 12, 15) + " builtin:demon\n";
        return new Dealt(Cast.cub(plan, line, random), new Target(difficulty));
    }

    private static int shots(int difficulty) {
        return by(difficulty, 1, 1, 2, 3, 4);
    }

    @Override
    public Inventory inventory() {
        return Cast.armedWith(shots(difficulty) + 2);
    }

    @Override
    public void direct(World world, int turn) {
        if (turn == 0 && difficulty < 5) {
            world.enemies().forEach(Enemy::root);
        }
    }

    @Override
    public Outcome outcome(Game game, int turn) {
        return Cast.areAllDead(game.world()) ? Outcome.WON : Outcome.PLAYING;
    }

    @Override
    public IntPredicate goals(World world) {
        return Cast.cellsOfEnemies(world);
    }

    @Override
    public double distanceToWin(World world, int turn) {
        return world.enemies().get(0).health();
    }
}
