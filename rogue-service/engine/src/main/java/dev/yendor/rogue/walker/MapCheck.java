package dev.yendor.rogue.walker;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.rogue.grid.Square;
import java.util.ArrayList;
import java.util.List;

/** What makes a text a walker's map. */
final class MapCheck {
    private static final int MOST_FAULTS = 20;

    private MapCheck() {}

    /** Returns the square of the one {@code p}, or refuses the map with its first faults. */
    static Square findStart(List<String> lines, int limit) {
        if (lines.size() > limit) {
            throw tooLarge(limit + 1, 1, limit);
        }
        List<Fault> faults = new ArrayList<>();
        Square start = null;
        for (int y = 0; y < lines.size(); y++) {
            int[] squares = lines.get(y).codePoints().limit(limit + 1L).toArray();
            if (squares.length > limit) {
                throw tooLarge(y + 1, limit + 1, limit);
            }
            for (int x = 0; x < squares.length && faults.size() < MOST_FAULTS; x++) {
                if (squares[x] == '\t') {
                    faults.add(Fault.at(y + 1, x + 1, "map-tab", "a tab has no one width; use spaces"));
                } else if (Character.getType(squares[x]) == Character.SURROGATE) {
                    faults.add(Fault.at(y + 1, x + 1, "map-character", "this is half of a Unicode character"));
                } else if (squares[x] == 'p' && start == null) {
                    start = new Square(x, y);
                } else if (squares[x] == 'p') {
                    faults.add(Fault.at(y + 1, x + 1, "multiple-players", "the map has more than one p"));
                }
            }
        }
        if (start == null && faults.size() < MOST_FAULTS) {
            faults.add(Fault.of("no-player", "the map needs a p, in lower case, where the player starts"));
        }
        if (start == null || !faults.isEmpty()) {
            throw new BadInputException(faults);
        }
        return start;
    }

    private static BadInputException tooLarge(int line, int column, int limit) {
        return new BadInputException(Fault.at(
                line, column, "map-too-large", "the limit for a walker map is " + limit + " by " + limit + " squares"));
    }
}
