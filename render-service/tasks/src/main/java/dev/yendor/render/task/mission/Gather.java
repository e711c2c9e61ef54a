package dev.yendor.render.task.mission;

import static dev.yendor.render.task.mission.Cast.by;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.cub.Tile;
import dev.yendor.render.game.Game;
import dev.yendor.render.game.Inventory;
import dev.yendor.render.game.World;
import dev.yendor.render.generate.Floorplan;
import dev.yendor.render.generate.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** A hall of medkits and spikes. Health drains, and the kits are put back one after another. */
public record Gather(int difficulty, List<Integer> medkits) implements Mission {
    public static final Design DESIGN = new Design(
            3,
            "Stay alive until the last turn, while your health drains. Walk over a medkit, a white box with a green cross, for 25 health, up to 100. Taken medkits come back within 120 turns. Spikes on the floor hurt.",
            new Prizes(0, 0, 0.02),
            List.of(300, 400, 500, 600, 800),
            List.of(Gather::deal));

    /** Each kit is put back once in this many turns. */
    private static final int ROUND = 120;

    private static Dealt deal(int difficulty, SplitMix64 random) {
        Floorplan plan = Floorplan.hall(random.between(0, 1) + by(difficulty, 6, 8, 10, 12, 14), random);
        plan.start(plan.pick(plan.inside(), any -> true));
        List<Integer> medkits = new ArrayList<>();
        while (medkits.size() < by(difficulty, 10, 11, 12, 14, 16)) {
            medkits.add(plan.pick(plan.inside(), any -> true));
            plan.put(medkits.get(medkits.size() - 1), Cast.MEDKIT);
        }
        plan.obstruct(plan.inside(), by(difficulty, 0, 0, 2, 4, 7), "1");
        plan.obstruct(plan.inside(), by(difficulty, 0, 1, 2, 3, 5), "" + Cast.TRAP);
        plan.obstruct(plan.inside(), 2, Theme.SOLIDS);
        Cast.paper(plan, plan.inside(), random);
        return new Dealt(Cast.cub(plan, Cast.ITEM_LINES, random), new Gather(difficulty, List.copyOf(medkits)));
    }

    @Override
    public void direct(World world, int turn) {
        world.drain(drainedBy(turn) - drainedBy(Math.max(0, turn - 1)));
        int pace = ROUND / medkits.size();
        if (turn % ROUND % pace == 0 && turn % ROUND / pace < medkits.size()) {
            world.restock(medkits.get(turn % ROUND / pace));
        }
    }

    private int drainedBy(int turn) {
        return turn * by(difficulty, 5, 6, 7, 8, 9) / 10;
    }

    private int lastTurn() {
        return DESIGN.turnLimits().get(difficulty - 1);
    }

    @Override
    public Outcome outcome(Game game, int turn) {
        return turn >= lastTurn() ? Outcome.WON : Outcome.PLAYING;
    }

    @Override
    public IntPredicate goals(World world) {
        return cell -> world.grid().kind(cell) == Tile.Kind.HEALTH && !world.isTaken(cell);
    }

    @Override
    public boolean bides(World world) {
        return world.inventory().health() > Inventory.FULL_HEALTH - Cast.MEDKIT_HEALTH / 2;
    }

    /** The health that must still be found to last until the end. Time alone takes as much from the need as from the store. */
    @Override
    public double distanceToWin(World world, int turn) {
        int health = world.inventory().health();
        return health == 0 ? Double.POSITIVE_INFINITY : drainedBy(lastTurn()) - drainedBy(turn) + 1 - health;
    }
}
