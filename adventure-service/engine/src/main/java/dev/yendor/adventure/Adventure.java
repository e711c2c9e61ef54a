package dev.yendor.adventure;

import dev.yendor.adventure.solver.Solver;
import dev.yendor.adventure.world.ArgumentForm;
import dev.yendor.adventure.world.Command;
import dev.yendor.adventure.world.Items;
import dev.yendor.adventure.world.Recipe;
import dev.yendor.adventure.world.State;
import dev.yendor.adventure.world.World;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameStep;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.contracts.game.Turn;
import dev.yendor.contracts.stage.Stage;
import java.util.AbstractList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ten rooms off a corridor, with keys and recipes. Entering room 9 wins, and play may go on after. */
public final class Adventure implements Game<State, Command> {
    public static final String NAME = "adventure";

    /** All that a player needs to know, for this form and the hidden one. */
    public static final String RULES = """
            Goal: enter room 9. There are ten rooms, 0 to 9, and you start in room 0 with empty hands.
            Items are the letters A to Z. A to J are the keys to rooms 0 to 9: A opens 0, B 1, C 2, D 3, E 4, F 5, \
            G 6, H 7, I 8 and J 9. You can go from any room straight to any other whose key you hold, and you keep \
            the key. Without a room's key you cannot go back to it, so take what you need before you leave.
            Commands, of which there are no others (the view comes with every reply, so there is no 'look'):
            - PX or 'take X': pick up X from your room, if your hands are not full.
            - DX or 'drop X': put X down in your room, where it stays.
            - CXY or 'combine X Y': if you hold both and a recipe joins them, in either order, they are used up for \
            good and you hold their product. The product must not exist already. Some recipes waste an item that \
            you need.
            - GN or 'go N': go to room N, such as G8, if you hold its key.
            View: each room has its number, with its items below, and @ marks yours. [X] is a door locked by key X. \
            'Hands' has what you hold, and how many you can. 'Y+Z=J' is a recipe. In a hidden adventure, ? marks a \
            room that you have not entered, and more recipes appear as you enter the rooms where they are written.
            Score: every command takes a turn, even one that is impossible and changes nothing. The game is lost on \
            reaching maxTurns, if it has one. A win scores the length of the shortest win divided by your turns.
            """;

    private final World world;
    private final int solverLimit;

    /** What the view shows. {@code rooms} has each room's items now, and {@code held} those in hand. */
    public record AdventureState(int room, String held, List<String> rooms, List<String> recipes, int capacity) {}

    public Adventure(World world) {
        this(world, Solver.DEFAULT_LIMIT);
    }

    public Adventure(World world, int solverLimit) {
        this.world = world;
        this.solverLimit = solverLimit;
    }

    /** The reverse of {@link #setup}. */
    public static Adventure fromSetup(String setup, int solverLimit) {
        return new Adventure(ArgumentForm.parse(List.of(setup.split(",", -1))).world(), solverLimit);
    }

    /** Plays commands from the start. @throws BadInputException if any is malformed */
    public Judgement judge(List<String> commands) {
        List<Command> parsed = parseAll(commands);
        @Nullable String[] reasons = new String[parsed.size()];
        State state = world.start();
        Integer wonAtTurn = null;
        for (int i = 0; i < reasons.length; i++) {
            reasons[i] = world.obstacle(state, parsed.get(i));
            if (reasons[i] == null) {
                state = world.after(state, parsed.get(i));
                if (wonAtTurn == null && state.won()) {
                    wonAtTurn = i + 1;
                }
            }
        }
        return new Judgement(state.won(), wonAtTurn, new AbstractList<>() {
            @Override
            public GameStep get(int i) {
                return new GameStep(parsed.get(i).toString(), reasons[i] == null, reasons[i]);
            }

            @Override
            public int size() {
                return reasons.length;
            }
        });
    }

    World world() {
        return world;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String setup() {
        return String.join(",", ArgumentForm.of(world));
    }

    @Override
    public State start() {
        return world.start();
    }

    @Override
    public Command parse(String command) {
        return Command.parse(command);
    }

    @Override
    public Turn<State> play(State state, Command command) {
        String obstacle = world.obstacle(state, command);
        return obstacle == null ? Turn.to(world.after(state, command)) : new Turn<>(state, obstacle);
    }

    @Override
    public boolean won(State state) {
        return state.won();
    }

    @Override
    public boolean endsWhenWon() {
        return false;
    }

    @Override
    public List<Command> legalCommands(State state) {
        return world.possibleCommands(state);
    }

    @Override
    public String view(State state) {
        return Diagram.of(describe(state));
    }

    @Override
    public AdventureState describe(State state) {
        return new AdventureState(
                state.room(),
                Items.letters(state.held()),
                IntStream.range(0, World.ROOMS)
                        .mapToObj(room -> Items.letters(state.itemsAt(room)))
                        .toList(),
                world.recipes().stream().map(Recipe::toString).toList(),
                world.capacity());
    }

    @Override
    public Solution solve(State state) {
        return solve(state, Supervisor.NONE);
    }

    @Override
    public Solution solve(State state, Supervisor supervisor) {
        return new Solver(world, solverLimit).solve(state, supervisor);
    }

    /** The solver's bound, since a search from every state of a play could take minutes. */
    @Override
    public ToDoubleFunction<State> distanceToWin() {
        return new Solver(world, solverLimit)::lowerBound;
    }

    @Override
    public Stage stage(State state, List<Command> commands) {
        return new Manor(world, state).film(commands);
    }

    @Override
    public String save(State state) {
        return state.save();
    }

    @Override
    public State restore(String saved) {
        return State.restore(saved);
    }
}
