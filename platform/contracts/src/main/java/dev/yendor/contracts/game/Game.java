package dev.yendor.contracts.game;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.stage.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One game as it was dealt: its rules, with its fixed map or world. An instance is immutable, and every method is a
 * pure function.
 *
 * @param <S> all that changes in play; immutable
 * @param <C> a command, whose {@code toString} is its one canonical spelling and holds no space
 */
public interface Game<S, C> {
    /** The {@link GameType#name} of its type, such as {@code amulet}. */
    String name();

    /** The fixed map or world as text, from which this and every later release can make the same game again. */
    String setup();

    S start();

    /** @throws BadInputException if the text is not a command of this game */
    C parse(String command);

    Turn<S> play(S state, C command);

    boolean won(S state);

    /** Whether the rules have ended the game without a win. A lost game takes no more commands. */
    default boolean lost(S state) {
        return false;
    }

    /** The turn by which the rules themselves end the game, if they set one. */
    default OptionalInt turnLimit() {
        return OptionalInt.empty();
    }

    /** False for a game whose {@link #solve} finds a good win, but not one that is proved shortest. */
    default boolean solvesOptimally() {
        return true;
    }

    /** False for a game with no goal, which has no hints, score or replay. */
    default boolean hasWin() {
        return true;
    }

    /** False for a game that may be played on after its win. */
    default boolean endsWhenWon() {
        return true;
    }

    /** The commands that would change the state. */
    List<C> legalCommands(S state);

    /** What the player sees, as lines that each end in a newline. */
    String view(S state);

    /** In words, on one line, what the player may know and the view does not show; empty if there is nothing. */
    default String caption(S state) {
        return "";
    }

    /** All that {@link #view} and {@link #caption} show, as data, and nothing that they hide. */
    Record describe(S state);

    /** Finds a win, which is a shortest one if the game {@link #solvesOptimally}. */
    Solution solve(S state);

    /** A game whose search can be long overrides this one too. */
    default Solution solve(S state, Supervisor supervisor) {
        return solve(state);
    }

    /**
     * Measures how far a state is from the win; infinity means that there is no way. By default it counts the commands of
     * {@link #solve}, so a game whose search is slow overrides it.
     */
    default ToDoubleFunction<S> distanceToWin() {
        return state -> {
            Integer length = solve(state).length();
            return length == null ? Double.POSITIVE_INFINITY : length;
        };
    }

    /** How near these commands come to a win from the start: 0 for doing nothing, and 1 only for winning. */
    default double progress(List<C> commands) {
        ToDoubleFunction<S> distance = distanceToWin();
        S state = start();
        var credit = new PartialCredit(distance.applyAsDouble(state));
        for (int i = 0; i < commands.size() && !won(state) && !lost(state); i++) {
            state = play(state, commands.get(i)).state();
            credit.passed(distance.applyAsDouble(state));
        }
        return credit.progress(won(state));
    }

    /** The game in first person, as the commands are played from the given state. By default, captions in a bare room. */
    default Stage stage(S state, List<C> commands) {
        var stage = new StageBuilder();
        stage.jump(2.5, 2.5);
        stage.face(0);
        stage.note(null, null, null, won(state), null);
        for (int turn = 1; turn <= commands.size(); turn++) {
            state = play(state, commands.get(turn - 1)).state();
            // A turn of the head gives each caption its time.
            stage.face(turn % 8 * 45.0);
            stage.note(commands.get(turn - 1), null, null, won(state), null);
        }
        return stage.build("manor", List.of("#####", "#...#", "#...#", "#...#", "#####"));
    }

    /** The state as one line of ASCII that leaves out the setup. Later releases must be able to restore it. */
    String save(S state);

    S restore(String saved);

    /** Parses a request's commands, or refuses them all and names the first few that are malformed. */
    default List<C> parseAll(List<? extends @Nullable String> commands) {
        List<C> parsed = new ArrayList<>(commands.size());
        List<Fault> faults = new ArrayList<>();
        for (int i = 0; i < commands.size() && faults.size() < 20; i++) {
            try {
                parsed.add(parse(requireNonNullElse(commands.get(i), "")));
            } catch (BadInputException malformed) {
                faults.add(malformed.faults().get(0).under("commands[" + i + "]"));
            }
        }
        if (!faults.isEmpty()) {
            throw new BadInputException(faults);
        }
        return parsed;
    }

    /** A sentence that names the legal commands, for a refusal. */
    default String legalNow(S state) {
        List<String> legal = legalCommands(state).stream().map(Object::toString).toList();
        return legal.isEmpty() ? "No command is legal now." : "Legal now: " + String.join(", ", legal) + ".";
    }

    /** The refusal that {@link #parse} throws. */
    static BadInputException notACommand(String text, String expected) {
        String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
        return new BadInputException(Fault.of("bad-command", "'" + shown + "' is not a command; use " + expected));
    }
}
