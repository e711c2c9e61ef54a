package dev.yendor.intcode.scaffold;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The four lines that steer the robot, exactly as they are sent to it.
 *
 * @param functions A, B and C
 */
public record Routines(String main, List<String> functions) {
    public static final List<String> NAMES = List.of("A", "B", "C");

    static final int LONGEST_LINE = 20;

    private static final Pattern CALL = Pattern.compile("[ABC]");
    private static final Pattern ACTION = Pattern.compile("[LR]|[0-9]{1,9}");

    /** @throws BadInputException naming each line that the robot would not accept, and the column */
    public Routines {
        functions = List.copyOf(functions);
        var faults = new ArrayList<Fault>();
        check(main, "main", CALL, "A, B or C").ifPresent(faults::add);
        for (int i = 0; i < NAMES.size(); i++) {
            String function = i < functions.size() ? functions.get(i) : "";
            check(function, "functions." + NAMES.get(i), ACTION, "L, R or a distance")
                    .ifPresent(faults::add);
        }
        if (!faults.isEmpty()) {
            throw new BadInputException(faults);
        }
    }

    private static Optional<Fault> check(String line, String field, Pattern word, String wanted) {
        if (line.isEmpty()) {
            return Optional.of(
                    Fault.in(field, "empty-routine", "the robot needs this line, even if it is never called"));
        }
        if (line.length() > LONGEST_LINE) {
            return Optional.of(Fault.in(
                    field, "long-routine", "it has " + line.length() + " characters, and the most is " + LONGEST_LINE));
        }
        int column = 1;
        for (String part : line.split(",", -1)) {
            if (!word.matcher(part).matches()) {
                return Optional.of(Fault.at(1, column, "bad-routine", "'" + part + "' is not " + wanted)
                        .under(field));
            }
            column += part.length() + 1;
        }
        return Optional.empty();
    }

    /** The names in the main routine. */
    List<String> calls() {
        return List.of(main.split(","));
    }

    /** A function's turns and distances. */
    List<String> actions(String name) {
        return List.of(functions.get(NAMES.indexOf(name)).split(","));
    }

    /** Every action in order, with a move that is split between two calls joined again. */
    public String route() {
        var route = new ArrayDeque<String>();
        for (String call : calls()) {
            for (String action : actions(call)) {
                boolean joins = !route.isEmpty() && isMove(action) && isMove(route.getLast());
                route.add(joins ? Long.toString(Long.parseLong(route.removeLast()) + Long.parseLong(action)) : action);
            }
        }
        return String.join(",", route);
    }

    static boolean isMove(String action) {
        return Character.isDigit(action.charAt(0));
    }
}
