package dev.yendor.intcode.scaffold;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Looks for routines by backtracking. Route and functions are chosen together: at each call of the main routine the
 * robot either runs a function that it already has, or writes the next one, an action at a time, as it walks.
 */
final class RoutineSearch {
    private static final int MOST_CALLS = (Routines.LONGEST_LINE + 1) / 2;
    private static final int MOST_MOVES_A_CALL = (Routines.LONGEST_LINE + 3) / 4;

    // An action is one of these, or a distance.
    private static final int LEFT = -1;
    private static final int RIGHT = -2;

    /** How much liberty the search has. Each level allows all that the one before it does. */
    enum Freedom {
        /** Straight through crossings, and every function ends where a move does. */
        WHOLE_MOVES,
        /** A function may end in the middle of a move, or after a turn. */
        SPLIT_MOVES,
        /** The robot may also turn at a crossing, and turn back at a dead end. */
        CROSSINGS,
        /** Anything that keeps it on the scaffold. */
        ANYTHING
    }

    private final Trail trail;
    private final int startHeading;
    private final Freedom freedom;
    private final int mostRetraced;
    private final long workLimit;

    private final int[][] functions = new int[Routines.NAMES.size()][Routines.LONGEST_LINE];
    private final int[] lengths = new int[functions.length];
    private final int[] main = new int[MOST_CALLS];
    private int defined;
    private int calls;

    /**
     * @param mostRetraced how many steps may go over links already travelled
     * @param work how many steps the search may try
     */
    RoutineSearch(Scaffold scaffold, Trail trail, Freedom freedom, int mostRetraced, long work) {
        this.trail = trail;
        this.freedom = freedom;
        this.mostRetraced = mostRetraced;
        startHeading = scaffold.startHeading();
        workLimit = trail.work() + work;
    }

    Optional<Routines> run() {
        if (!call(startHeading)) {
            return Optional.empty();
        }
        // The robot refuses an empty line, so an unused function, or an empty main routine, gets something harmless.
        List<String> lines = IntStream.range(0, functions.length)
                .mapToObj(f -> f < defined ? line(f) : "L")
                .toList();
        String mainLine = Arrays.stream(main, 0, Math.max(1, calls))
                .mapToObj(Routines.NAMES::get)
                .collect(Collectors.joining(","));
        return Optional.of(new Routines(mainLine, lines));
    }

    boolean ranOutOfWork() {
        return trail.work() >= workLimit;
    }

    /** Tries each way to make the next call. */
    private boolean call(int heading) {
        if (trail.coversAll()) {
            return true;
        }
        if (calls == MOST_CALLS || trail.stopsLeft() > (MOST_CALLS - calls) * MOST_MOVES_A_CALL || ranOutOfWork()) {
            return false;
        }
        int slot = calls++;
        int mark = trail.length();
        for (int function = 0; function < defined; function++) {
            main[slot] = function;
            int after = replay(function, heading);
            if (after >= 0 && call(after)) {
                return true;
            }
            trail.backTo(mark);
        }
        if (defined < functions.length) {
            main[slot] = defined++;
            if (write(main[slot], 0, -1, heading)) {
                return true;
            }
            defined--;
        }
        calls--;
        return false;
    }

    /** Runs a function, and returns the heading after it, or -1 if the robot could not follow it. */
    private int replay(int function, int startingHeading) {
        int heading = startingHeading;
        for (int i = 0; i < lengths[function]; i++) {
            int action = functions[function][i];
            if (action < 0) {
                heading = turned(heading, action);
            } else if (trail.advance(heading, action, mostRetraced) < action) {
                return -1;
            }
        }
        return heading;
    }

    /**
     * Tries each way to go on with a function that has {@code count} actions, in so many characters, and then ending it.
     * An empty function counts -1 characters, since its first action needs no comma.
     */
    private boolean write(int function, int count, int characters, int heading) {
        if (ranOutOfWork()) {
            return false;
        }
        boolean afterMove = count > 0 && functions[function][count - 1] > 0;
        if (!trail.coversAll()
                && (!afterMove && move(function, count, characters, heading)
                        || turn(function, count, characters, heading))) {
            return true;
        }
        lengths[function] = count;
        return (afterMove || count > 0 && freedom != Freedom.WHOLE_MOVES) && call(heading);
    }

    private boolean move(int function, int count, int characters, int heading) {
        int mark = trail.length();
        int longest = trail.advance(heading, Integer.MAX_VALUE, mostRetraced);
        int shortest = freedom == Freedom.WHOLE_MOVES ? Math.max(1, longest) : 1;
        for (int distance = longest; distance >= shortest; distance--) {
            trail.backTo(mark + distance);
            int written = characters + (distance < 10 ? 2 : distance < 100 ? 3 : 4);
            functions[function][count] = distance;
            if (written <= Routines.LONGEST_LINE && write(function, count + 1, written, heading)) {
                return true;
            }
        }
        trail.backTo(mark);
        return false;
    }

    private boolean turn(int function, int count, int characters, int heading) {
        if (characters + 2 > Routines.LONGEST_LINE) {
            return false;
        }
        int[] actions = functions[function];
        boolean afterTurn = count > 0 && actions[count - 1] < 0;
        // Two turns in a row are only ever worth writing as R,R.
        boolean halfWayRound = afterTurn && actions[count - 1] == RIGHT && (count == 1 || actions[count - 2] > 0);
        for (int turn = LEFT; turn >= RIGHT; turn--) {
            boolean allowed =
                    afterTurn ? halfWayRound && turn == RIGHT && mayTurnBack(heading) : mayTurn(heading, turn);
            actions[count] = turn;
            if (allowed && write(function, count + 1, characters + 2, turned(heading, turn))) {
                return true;
            }
        }
        return false;
    }

    private boolean mayTurn(int heading, int turn) {
        if (freedom == Freedom.ANYTHING) {
            return true;
        }
        if (freedom != Freedom.CROSSINGS && trail.isNew(heading)) {
            return false;
        }
        return trail.isOpen(turned(heading, turn)) || turn == RIGHT && (trail.length() == 0 || !trail.isOpen(heading));
    }

    /** Whether a second right turn may follow the one that left the robot with this heading. */
    private boolean mayTurnBack(int heading) {
        return freedom == Freedom.ANYTHING
                || trail.length() == 0
                || mostRetraced > 0 && !trail.isOpen(turned(heading, LEFT));
    }

    private static int turned(int heading, int turn) {
        return (heading + (turn == RIGHT ? 1 : 3)) % 4;
    }

    private String line(int function) {
        return Arrays.stream(functions[function], 0, lengths[function])
                .mapToObj(action -> action == LEFT ? "L" : action == RIGHT ? "R" : Integer.toString(action))
                .collect(Collectors.joining(","));
    }
}
