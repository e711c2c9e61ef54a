package dev.yendor.render.task;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.game.Body;
import dev.yendor.render.game.Game;
import dev.yendor.render.game.Inventory;
import dev.yendor.render.play.WorldView;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.raycast.Placement;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.task.mission.Mission;
import dev.yendor.render.task.mission.Prizes;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One play of a course, which changes in place. It belongs to one thread at a time. */
public final class Episode {
    private final Course course;
    private final Game game;
    private int turn;
    private Mission.Outcome outcome;
    private double reward;

    /** How many ticks of the present turn have been played. */
    private int ticks;

    private @Nullable View view;

    Episode(Course course, Game game, int turn) {
        this.course = course;
        this.game = game;
        this.turn = turn;
        outcome = judge();
    }

    /** Plays one turn, and returns its reward. */
    public double step(Command command) {
        do {
            tick(command);
        } while (ticks > 0);
        return reward;
    }

    /** Plays a part of a turn, for a caller that shows the motion. Returns whether that ended the turn. */
    public boolean tick(Command command) {
        if (isOver()) {
            throw new IllegalStateException("the episode is over");
        }
        game.advance((course.mission.holdsPlayer(turn) ? Command.WAIT : command).input(ticks++));
        if (ticks < Command.TICKS && game.phase() == Game.Phase.PLAYING) {
            return false;
        }
        int points = inventory().score();
        course.mission.direct(game.world(), ++turn);
        outcome = judge();
        Prizes prizes = course.prizes;
        reward = (isWon() ? 1 : isLost() ? -1 : 0)
                - prizes.time() / course.turnLimit()
                + prizes.point() * (inventory().score() - points)
                + (game.ticksSince(Cue.KILL) < ticks ? prizes.kill() : 0)
                + (game.ticksSince(Cue.PICKUP) < ticks || game.ticksSince(Cue.POINTS) < ticks ? prizes.pickup() : 0);
        ticks = 0;
        return true;
    }

    private Mission.Outcome judge() {
        return inventory().health() == 0 ? Mission.Outcome.LOST : course.mission.outcome(game, turn);
    }

    /**
     * Moves the player, before the first turn.
     *
     * @throws BadInputException if a player could not stand there
     */
    public void place(double x, double y, double heading) {
        Grid grid = game.world().grid();
        boolean isInside = x >= Body.RADIUS
                && y >= Body.RADIUS
                && x < grid.width() - Body.RADIUS
                && y < grid.height() - Body.RADIUS;
        if (!isInside || !Navigator.hasRoom(game.world(), x, y)) {
            throw new BadInputException(Fault.of(
                    "bad-start",
                    "a player cannot start at x = " + x + ", y = " + y + ": it must be on the floor, and more than "
                            + Body.RADIUS + " from any wall, door, solid thing, trap or exit"));
        }
        game.world().place(x, y, heading);
    }

    double distanceToWin() {
        return course.mission.distanceToWin(game.world(), turn);
    }

    public Course course() {
        return course;
    }

    /** The simulation, to read and not to step. */
    public Game game() {
        return game;
    }

    public Inventory inventory() {
        return game.world().inventory();
    }

    /** How many turns have been played. */
    public int turn() {
        return turn;
    }

    public boolean isWon() {
        return outcome == Mission.Outcome.WON;
    }

    /** By death or a wrong exit; not by running out of turns. */
    public boolean isLost() {
        return outcome == Mission.Outcome.LOST;
    }

    public boolean isOutOfTurns() {
        return outcome == Mission.Outcome.PLAYING && turn >= course.turnLimit();
    }

    public boolean isOver() {
        return outcome != Mission.Outcome.PLAYING || turn >= course.turnLimit();
    }

    /** The state between two turns, without the course. */
    public byte[] save() {
        byte[] saved = game.save();
        return ByteBuffer.allocate(Integer.BYTES + saved.length)
                .putInt(turn)
                .put(saved)
                .array();
    }

    public Scene scene() {
        return course.scene(game.level());
    }

    public Camera camera() {
        return game.world().player().camera();
    }

    /** The moving parts of {@link #scene}, with no HUD. */
    public Action action() {
        if (view == null || view.level != game.level()) {
            view = new View();
        }
        return view;
    }

    private final class View implements Action {
        private final int level = game.level();
        private final WorldView world = new WorldView(game, scene());

        @Override
        public double opening(int cell) {
            return world.opening(cell);
        }

        @Override
        public int frame(int cell) {
            return course.mission.hides(cell, turn) ? GONE : world.frame(cell);
        }

        @Override
        public void place(Placement placement) {
            world.place(placement);
            course.mission.show(game.world(), placement);
        }
    }
}
