package dev.yendor.render.task;

import dev.yendor.contracts.game.Turn;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Tile;
import dev.yendor.render.film.Film;
import dev.yendor.render.frame.Footage;
import dev.yendor.render.game.Game;
import dev.yendor.render.game.Inventory;
import dev.yendor.render.hud.Caption;
import dev.yendor.render.hud.Hud;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.raycast.Placement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The film of a task that was played: the game itself at its own speed, under a caption. Threads may share it. */
public final class Replay implements Footage {
    /** The first and last frames are held this long. */
    private static final int FIRST_HOLD = Film.FPS / 2;

    private static final int LAST_HOLD = 3 * Film.FPS / 2;

    /** The camera stops this far short of the exit that ends the game, so that the film ends on it and not inside it. */
    private static final double SHORT_OF_EXIT = 1.4;

    private final TaskGame game;
    private final List<Command> commands;
    private final List<TaskGame.State> states = new ArrayList<>();
    private final int moving;
    private final int lastWalked;
    private final @Nullable Camera lastView;

    /** @throws BadInputException naming the part of the recording that is wrong */
    public Replay(Stage.Recording recording) {
        game = BadInputException.under("setup", () -> TaskGame.fromSetup(recording.setup()));
        states.add(BadInputException.under("state", () -> game.restore(recording.state())));
        commands = game.parseAll(recording.commands());
        for (Command command : commands) {
            Turn<TaskGame.State> turn = game.play(states.get(states.size() - 1), command);
            if (!turn.applied()) {
                throw new BadInputException(
                        Fault.in("commands[" + (states.size() - 1) + "]", "bad-stage", "the game is over by then"));
            }
            states.add(turn.state());
        }
        moving = Math.min(
                Film.MOST_FRAMES - FIRST_HOLD - LAST_HOLD,
                commands.size() * Command.TICKS * Film.FPS / Game.TICKS_A_SECOND + 1);

        Episode end = episode(commands.size());
        Grid grid = end.game().world().grid();
        int cell = grid.cell(end.camera().x(), end.camera().y());
        int turn = commands.size();
        boolean endsAtExit = grid.kind(cell) == Tile.Kind.EXIT;
        while (endsAtExit
                && turn > 0
                && episode(turn).game().world().player().distanceTo(grid.centreX(cell), grid.centreY(cell))
                        < SHORT_OF_EXIT) {
            turn--;
        }
        lastWalked = turn;
        Camera there = episode(turn).camera();
        lastView = endsAtExit
                ? there.facing(Camera.bearing(grid.centreX(cell) - there.x(), grid.centreY(cell) - there.y()))
                : null;
    }

    public int frames() {
        return FIRST_HOLD + moving + LAST_HOLD;
    }

    /** The memory that this holds. */
    public long bytes() {
        return 2048L * states.size();
    }

    private Episode episode(int turn) {
        return game.episode(states.get(turn));
    }

    @Override
    public Frame at(int frame) {
        long ticks =
                (long) Math.max(0, Math.min(moving, frame - FIRST_HOLD)) * commands.size() * Command.TICKS / moving;
        int turn = (int) (ticks / Command.TICKS);
        Episode episode = episode(turn);
        List<String> caption = caption(episode, turn);
        for (int tick = 0; tick < ticks % Command.TICKS && !episode.isOver(); tick++) {
            episode.tick(commands.get(turn));
        }
        Camera camera = lastView != null && turn >= lastWalked ? lastView : episode.camera();
        return new Frame(episode.scene(), camera, new Overlay(episode, caption), null);
    }

    private List<String> caption(Episode episode, int turn) {
        boolean isLast = turn == commands.size();
        String command = commands.isEmpty() ? "" : "  " + commands.get(isLast ? turn - 1 : turn);
        String result = episode.isWon() ? "  Won" : episode.isOver() ? "  Lost" : "";
        Inventory held = episode.inventory();
        return List.of(
                "Turn " + (episode.turn() + (isLast ? 0 : 1)) + command + result,
                game.name() + " " + game.difficulty() + "  Health " + held.health() + "  Ammo " + held.ammo()
                        + "  Keys " + held.keys());
    }

    private record Overlay(Episode episode, List<String> caption) implements Action {
        @Override
        public double opening(int cell) {
            return episode.action().opening(cell);
        }

        @Override
        public int frame(int cell) {
            return episode.action().frame(cell);
        }

        @Override
        public void place(Placement screen) {
            episode.action().place(screen);
            Game game = episode.game();
            if (!episode.isOver()) {
                new Hud()
                        .pinWeapon(
                                screen,
                                episode.inventory().weapon(),
                                game.recoil(),
                                game.world().player().strides());
            }
            Caption.pin(screen, caption);
        }
    }
}
