package dev.yendor.render.task.mission;

import static dev.yendor.render.task.mission.Cast.by;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.game.Game;
import dev.yendor.render.game.Inventory;
import dev.yendor.render.game.World;
import dev.yendor.render.generate.Floorplan;
import dev.yendor.render.generate.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Enemies come in waves, on a fixed timetable, from gates around a hall. The last one's death wins. */
public record Defend(Inventory inventory, List<Integer> gates, List<Arrival> arrivals) implements Mission {
    public static final Design DESIGN = new Design(
            4,
            "Kill every enemy. They come in waves from the edges of the hall, one wave every 70 turns, and there is one wave more than the difficulty. You have four rounds more than it takes.",
            new Prizes(0.5, 0.05, 0),
            List.of(250, 350, 450, 550, 650),
            List.of(Defend::deal));

    private static final int TURNS_A_WAVE = 70;
    private static final int TURNS_BETWEEN = 15;

    /** No enemy comes through a gate that is nearer to the player. */
    private static final double FAIR_DISTANCE = 3;

    public record Arrival(int turn, char symbol, int gate) {}

    private static Dealt deal(int difficulty, SplitMix64 random) {
        int side = 9 + 2 * random.nextInt(2);
        Floorplan plan = Floorplan.hall(side, random);
        int[] lines = {1, (side + 1) / 2, side};
        plan.start(plan.cell(lines[1], lines[1]));
        List<Integer> gates = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            if (i != 4) {
                gates.add(plan.cell(lines[i % 3], lines[i / 3]));
                plan.put(gates.get(gates.size() - 1), 'o');
            }
        }
        random.shuffle(gates);
        plan.obstruct(plan.inside(), random.between(1, 4), Theme.SOLIDS);
        plan.obstruct(plan.inside(), by(difficulty, 0, 0, 1, 2, 3), "1");
        Cast.paper(plan, plan.inside(), random);

        String kinds = "ggwgd".substring(0, by(difficulty, 1, 2, 3, 4, 5));
        int shots = by(difficulty, 1, 1, 1, 2, 2);
        int needed = 0;
        List<Arrival> arrivals = new ArrayList<>();
        for (int wave = 0; wave < difficulty + 1; wave++) {
            for (int nth = 0; nth < by(difficulty, 1, 2, 3, 3, 4); nth++) {
                char symbol = kinds.charAt(random.nextInt(kinds.length()));
                arrivals.add(
                        new Arrival(wave * TURNS_A_WAVE + nth * TURNS_BETWEEN, symbol, random.nextInt(gates.size())));
                needed += symbol == Cast.DEMON ? shots + 1 : shots;
            }
        }
        return new Dealt(
                Cast.cub(plan, "DECOR o builtin:bones\n" + Cast.enemyLines(shots), random),
                new Defend(Cast.armedWith(needed + 4), List.copyOf(gates), List.copyOf(arrivals)));
    }

    @Override
    public void direct(World world, int turn) {
        for (int i = 0; i < arrivals.size(); i++) {
            Arrival arrival = arrivals.get(i);
            if (arrival.turn == turn) {
                int gate = arrival.gate;
                while (isNearPlayer(world, gates.get(gate))) {
                    gate = (gate + 1) % gates.size();
                }
                world.summon(arrival.symbol, gates.get(gate));
            }
        }
    }

    private static boolean isNearPlayer(World world, int cell) {
        return world.player()
                        .distanceTo(world.grid().centreX(cell), world.grid().centreY(cell))
                < FAIR_DISTANCE;
    }

    @Override
    public Outcome outcome(Game game, int turn) {
        boolean isOver = turn >= arrivals.get(arrivals.size() - 1).turn && Cast.areAllDead(game.world());
        return isOver ? Outcome.WON : Outcome.PLAYING;
    }

    @Override
    public IntPredicate goals(World world) {
        return Cast.cellsOfEnemies(world);
    }

    @Override
    public double distanceToWin(World world, int turn) {
        return arrivals.size()
                - world.enemies().stream().filter(enemy -> !enemy.isAlive()).count();
    }
}
