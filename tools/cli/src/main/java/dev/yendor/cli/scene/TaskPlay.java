package dev.yendor.cli.scene;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.game.Button;
import dev.yendor.render.game.Controls;
import dev.yendor.render.game.Game;
import dev.yendor.render.hud.Caption;
import dev.yendor.render.hud.Hud;
import dev.yendor.render.play.TickClock;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.raycast.Placement;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.task.Command;
import dev.yendor.render.task.Episode;
import dev.yendor.render.task.Task;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A task, played by a person with an agent's commands: one in each tenth of a second. Level follows level. */
final class TaskPlay implements Playable, Action {
    private static final Map<Button, Command> COMMANDS = new EnumMap<>(Map.of(
            Button.FORWARD, Command.FORWARD,
            Button.LOOK_UP, Command.FORWARD,
            Button.BACK, Command.BACK,
            Button.LOOK_DOWN, Command.BACK,
            Button.LEFT, Command.LEFT,
            Button.RIGHT, Command.RIGHT,
            Button.TURN_LEFT, Command.TURN_LEFT,
            Button.TURN_RIGHT, Command.TURN_RIGHT,
            Button.FIRE, Command.FIRE,
            Button.JUMP, Command.FIRE));

    private final Task task;
    private final int difficulty;
    private final Consumer<String> results;
    private final TickClock clock = new TickClock();
    private final Hud hud = new Hud();
    private long seed;
    private Episode episode;
    private @Nullable Command playing;
    private boolean wasUsing;

    /** Ticks since the episode ended; or -1 until the first key, before which nothing moves. */
    private int idle = -1;

    TaskPlay(Task task, int difficulty, long seed, Consumer<String> results) {
        this.task = task;
        this.difficulty = difficulty;
        this.seed = seed;
        this.results = results;
        episode = task.course(difficulty, seed).start();
    }

    @Override
    public boolean advance(long nanos, Controls controls, Speaker speaker) {
        int ticks = clock.ticksAfter(nanos);
        for (int i = 0; i < ticks; i++) {
            speaker.play(0, tick(controls));
        }
        return ticks > 0;
    }

    Set<Cue> tick(Controls controls) {
        if (episode.isOver()) {
            if (!controls.take().held().isEmpty() && idle > Game.TICKS_A_SECOND) {
                episode = task.course(difficulty, ++seed).start();
            }
            idle = episode.isOver() ? idle + 1 : 0;
            return Set.of();
        }
        if (playing == null) {
            Set<Button> held = controls.take().held();
            if (idle < 0 && held.isEmpty()) {
                return Set.of();
            }
            idle = 0;
            playing = choose(held);
        }
        playing = episode.tick(playing) ? null : playing;
        if (episode.isOver()) {
            results.accept("Seed " + seed + ": " + result().toLowerCase(Locale.ROOT) + " at turn " + episode.turn());
        }
        return Stream.of(Cue.values())
                .filter(cue -> episode.game().ticksSince(cue) == 0)
                .collect(Collectors.toSet());
    }

    /** Keys that are held together take turns. A held use key counts once, or it would shut what it opened. */
    private Command choose(Set<Button> held) {
        boolean uses = held.contains(Button.USE) && !wasUsing;
        wasUsing = held.contains(Button.USE);
        List<Command> wanted =
                held.stream().map(COMMANDS::get).filter(Objects::nonNull).toList();
        return uses ? Command.USE : wanted.isEmpty() ? Command.WAIT : wanted.get(episode.turn() % wanted.size());
    }

    private String result() {
        return episode.isWon() ? "Won" : episode.isLost() ? "Lost" : "Out of time";
    }

    @Override
    public boolean takesMouse() {
        return false;
    }

    @Override
    public Scene scene() {
        return episode.scene();
    }

    @Override
    public Camera camera() {
        return episode.camera();
    }

    @Override
    public Action action() {
        return this;
    }

    @Override
    public double opening(int cell) {
        return episode.action().opening(cell);
    }

    @Override
    public int frame(int cell) {
        return episode.action().frame(cell);
    }

    /** There is no map, since an agent has none. */
    @Override
    public void place(Placement screen) {
        episode.action().place(screen);
        Game game = episode.game();
        if (game.ticksSince(Cue.HURT) < 2 * Command.TICKS) {
            hud.pinWound(screen);
        }
        hud.pinWeapon(
                screen,
                episode.inventory().weapon(),
                game.recoil(),
                game.world().player().strides());
        hud.pinPanels(screen, episode.inventory());
        Caption.pin(screen, List.of(task + "  Turns left " + (episode.course().turnLimit() - episode.turn())));
        if (episode.isOver()) {
            hud.pinMessage(screen, result(), "Move or fire for the next level");
        } else if (idle < 0) {
            hud.pinMessage(screen, task.toString(), "Move or fire to start");
        }
    }
}
