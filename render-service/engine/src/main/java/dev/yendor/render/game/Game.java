package dev.yendor.render.game;

import dev.yendor.render.cub.Cue;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Tile;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A run through a scene's levels. The same inputs always give the same game.
 *
 * <p>Playing leads to the next level or to won, by an exit, and to dead. After a moment, pressing fire or use leads
 * from dead to the same level again, and from won to the first.
 */
public final class Game {
    public static final int TICKS_A_SECOND = 60;

    private static final int SCENT_TICKS = 10;

    private final List<Level> levels;
    private final long[] lastHeard = new long[Cue.values().length];
    private int level;
    private Inventory onArrival = Inventory.START;
    private World world;
    private Hands hands;
    private Phase phase = Phase.PLAYING;
    private Input before = Input.of();
    private long tick;
    private long phaseStart;

    public enum Phase {
        PLAYING,
        DEAD,
        WON;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Game(List<Level> levels) {
        this.levels = List.copyOf(levels);
        world = new World(levels.get(0), onArrival);
        hands = new Hands(world);
        Arrays.fill(lastHeard, Integer.MIN_VALUE);
    }

    /** Plays one tick, and returns the sounds that it made. Scenes outside the bonus dialect are silent. */
    public Set<Cue> step(Input input) {
        tick++;
        World played = world;
        if (phase == Phase.PLAYING) {
            world.player().turn(input);
            world.player().walk(input, world);
            if (world.isBonus()) {
                playBonus(input);
            }
        } else if (ticksInPhase() > TICKS_A_SECOND && (isPressed(Button.FIRE, input) || isPressed(Button.USE, input))) {
            enter(phase == Phase.WON ? 0 : level, phase == Phase.WON ? Inventory.START : onArrival);
        } else if (phase == Phase.DEAD) {
            world.player().collapse();
        }
        before = input;
        Set<Cue> cues = played.takeCues();
        cues.forEach(cue -> lastHeard[cue.ordinal()] = tick);
        return played.isBonus() ? cues : Set.of();
    }

    private void playBonus(Input input) {
        Player player = world.player();
        player.pose(input, world);
        if (tick % SCENT_TICKS == 0) {
            world.refreshScent();
        }
        if (isPressed(Button.USE, input)) {
            hands.use();
        }
        hands.wield(input);
        hands.touch();
        world.advance();
        if (world.inventory().health() == 0) {
            world.sound(Cue.DEATH);
            begin(Phase.DEAD);
        } else if (world.grid().kindAt(player.x, player.y) == Tile.Kind.EXIT) {
            world.sound(Cue.EXIT);
            if (level + 1 < levels.size()) {
                enter(level + 1, world.inventory());
            } else {
                begin(Phase.WON);
            }
        }
    }

    private boolean isPressed(Button button, Input input) {
        return input.has(button) && !before.has(button);
    }

    private void enter(int next, Inventory inventory) {
        level = next;
        onArrival = inventory;
        world = new World(levels.get(next), inventory);
        hands = new Hands(world);
        begin(Phase.PLAYING);
    }

    private void begin(Phase next) {
        phase = next;
        phaseStart = tick;
    }

    public long tick() {
        return tick;
    }

    public Phase phase() {
        return phase;
    }

    /** Since the level began, or the player died or won. */
    public long ticksInPhase() {
        return tick - phaseStart;
    }

    public long ticksSince(Cue cue) {
        return tick - lastHeard[cue.ordinal()];
    }

    /** Which level is in play, from 0. */
    public int level() {
        return level;
    }

    public World world() {
        return world;
    }

    /** How much of the weapon's cycle is left, from 1 just after a shot down to 0. */
    public double recoil() {
        return hands.recoil();
    }
}
