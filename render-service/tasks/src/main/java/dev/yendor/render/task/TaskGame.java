package dev.yendor.render.task;

import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.PartialCredit;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.game.Turn;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.game.Inventory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A task's level as a pure game. Each move restores an episode, steps it and saves it again. */
public final class TaskGame implements Game<TaskGame.State, Command> {
    /** If the oracle does not win from a state, so many noisy ones try. */
    private static final int RETRIES = 20;

    private final TaskLevels levels;
    private final long seed;
    private final Course course;

    /** An episode between two turns. */
    public static final class State {
        private final byte[] saved;
        private final boolean won;
        private final boolean over;

        private State(Episode episode) {
            saved = episode.save();
            won = episode.isWon();
            over = episode.isOver();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof State state && Arrays.equals(saved, state.saved);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(saved);
        }
    }

    /** What a HUD would show. It says nothing of where anything is. */
    public record TaskState(String task, int difficulty, int health, int ammo, int keys, int kills, int turnsLeft) {}

    TaskGame(TaskLevels levels, long seed) {
        this.levels = levels;
        this.seed = seed;
        course = levels.course(seed);
    }

    /**
     * The reverse of {@link #setup}.
     *
     * @throws BadInputException if the text is no setup
     */
    public static TaskGame fromSetup(String setup) {
        String[] words = setup.split(" ", 4);
        try {
            if (words.length == 4 && words[1].startsWith("v")) {
                return Task.named(words[0])
                        .levels(Integer.parseInt(words[2]), Integer.parseInt(words[1].substring(1)))
                        .deal(Long.parseLong(words[3]));
            }
        } catch (NumberFormatException malformed) {
            throw notASetup();
        }
        throw notASetup();
    }

    private static BadInputException notASetup() {
        return new BadInputException(Fault.of(
                "bad-value", "a task's setup is its name, its version such as v1, its difficulty and its seed"));
    }

    public int difficulty() {
        return levels.difficulty();
    }

    /** A new episode in that state, to draw or to play on. */
    public Episode episode(State state) {
        return course.restore(state.saved);
    }

    @Override
    public String name() {
        return levels.task().toString();
    }

    @Override
    public String setup() {
        return name() + " v" + levels.version() + " " + difficulty() + " " + seed;
    }

    @Override
    public State start() {
        return new State(course.start());
    }

    @Override
    public Command parse(String command) {
        return Command.parse(command);
    }

    /** A command always applies: to say that a wall was in the way would tell what only the picture should. */
    @Override
    public Turn<State> play(State state, Command command) {
        if (state.over) {
            return new Turn<>(state, "the game is over");
        }
        Episode episode = episode(state);
        episode.step(command);
        return Turn.to(new State(episode));
    }

    @Override
    public boolean won(State state) {
        return state.won;
    }

    @Override
    public boolean lost(State state) {
        return state.over && !state.won;
    }

    @Override
    public OptionalInt turnLimit() {
        return OptionalInt.of(course.turnLimit());
    }

    @Override
    public boolean solvesOptimally() {
        return false;
    }

    @Override
    public List<Command> legalCommands(State state) {
        return state.over ? List.of() : Command.ALL;
    }

    @Override
    public String view(State state) {
        TaskState hud = describe(state);
        return name() + ", difficulty " + difficulty() + "\nHealth " + hud.health + "  Ammo " + hud.ammo + "  Keys "
                + hud.keys + "  Kills " + hud.kills + "\nTurns left " + hud.turnsLeft + "\n";
    }

    @Override
    public TaskState describe(State state) {
        Episode episode = episode(state);
        Inventory held = episode.inventory();
        long kills = episode.game().world().enemies().stream()
                .filter(enemy -> !enemy.isAlive())
                .count();
        return new TaskState(
                name(),
                difficulty(),
                held.health(),
                held.ammo(),
                held.keys(),
                (int) kills,
                course.turnLimit() - episode.turn());
    }

    /** The oracle's win. That it finds none proves nothing. */
    @Override
    public Solution solve(State state) {
        if (lost(state)) {
            return Solution.UNWINNABLE;
        }
        var oracle = new Oracle();
        for (int attempt = 0; attempt <= RETRIES; attempt++) {
            Episode episode = episode(state);
            List<Command> commands = new ArrayList<>();
            Policy.Player player = (attempt == 0 ? Policy.ORACLE : Policy.NOISY).player(oracle, attempt);
            while (!episode.isOver()) {
                commands.add(player.choose(episode));
                episode.step(commands.get(commands.size() - 1));
            }
            if (episode.isWon()) {
                return Solution.of(commands);
            }
        }
        return Solution.LIMIT;
    }

    /** Plays in place, which spares saving and restoring at every turn. */
    @Override
    public double progress(List<Command> commands) {
        Episode episode = course.start();
        var credit = new PartialCredit(episode.distanceToWin());
        for (int i = 0; i < commands.size() && !episode.isOver(); i++) {
            episode.step(commands.get(i));
            credit.passed(episode.distanceToWin());
        }
        return credit.progress(episode.isWon());
    }

    @Override
    public ToDoubleFunction<State> distanceToWin() {
        return state -> episode(state).distanceToWin();
    }

    /** The renderer plays the recording itself. The bare walls and the walk are for any other reader. */
    @Override
    public Stage stage(State state, List<Command> commands) {
        Episode episode = episode(state);
        Grid grid = episode.game().world().grid();
        List<Stage.Step> path = new ArrayList<>(List.of(step(episode.camera())));
        for (int i = 0; i < commands.size() && !episode.isOver(); i++) {
            episode.step(commands.get(i));
            path.add(step(episode.camera()));
        }
        List<String> rows = IntStream.range(0, grid.height())
                .mapToObj(y -> IntStream.range(0, grid.width())
                        .mapToObj(x -> grid.kind(grid.cell(x, y)).isPassable() ? "." : "#")
                        .collect(Collectors.joining()))
                .toList();
        List<String> played =
                commands.stream().limit(path.size() - 1L).map(Command::toString).toList();
        return new Stage(
                "dungeon", rows, List.of(), path, null, null, new Stage.Recording(setup(), save(state), played));
    }

    private static Stage.Step step(Camera camera) {
        return new Stage.Step(
                Math.round(camera.x() * 100) / 100.0, Math.round(camera.y() * 100) / 100.0, camera.heading(), false);
    }

    @Override
    public String save(State state) {
        return Base64.getEncoder().encodeToString(state.saved);
    }

    @Override
    public State restore(String saved) {
        try {
            return new State(course.restore(Base64.getDecoder().decode(saved)));
        } catch (IllegalArgumentException notBase64) {
            throw new BadInputException(Fault.of("bad-snapshot", "a task's state is in Base64"));
        }
    }
}
