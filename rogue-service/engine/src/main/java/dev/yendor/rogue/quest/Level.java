package dev.yendor.rogue.quest;

import dev.yendor.rogue.grid.Move;
import dev.yendor.rogue.grid.Square;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One level of a dungeon. Its edge is all wall, and all its floor is connected.
 *
 * @param rows {@code #} wall, {@code .} floor, {@code <} the way up, and either {@code >} or the amulet, {@code "}
 * @param entrance the stairs up
 * @param goal the stairs down, or on the deepest level the amulet
 */
record Level(List<String> rows, Square entrance, Square goal) {
    private static final List<Move> STEPS = List.of(Move.values()).subList(0, Move.DESCEND.ordinal());

    static Level of(List<String> rows) {
        return new Level(List.copyOf(rows), find(rows, "<"), find(rows, ">\""));
    }

    int width() {
        return rows.get(0).length();
    }

    int height() {
        return rows.size();
    }

    int index(Square square) {
        return square.y() * width() + square.x();
    }

    boolean isWall(int x, int y) {
        return rows.get(y).charAt(x) == '#';
    }

    /** Why a step is impossible, or null if it is possible. */
    @Nullable
    String obstacle(Square from, Move step) {
        Square to = from.after(step);
        if (isWall(to.x(), to.y())) {
            return "a wall is in the way";
        }
        return isWall(to.x(), from.y()) || isWall(from.x(), to.y()) ? "that would cut a wall's corner" : null;
    }

    /** A shortest way between two squares, which keeps its direction wherever it can. */
    List<Move> route(Square from, Square to) {
        int[] distances = distancesTo(to);
        List<Move> route = new ArrayList<>();
        Move last = Move.UP;
        for (Square at = from; !at.equals(to); at = at.after(last)) {
            Square here = at;
            last = Stream.concat(route.isEmpty() ? Stream.of() : Stream.of(last), STEPS.stream())
                    .filter(step ->
                            obstacle(here, step) == null && distances[index(here.after(step))] < distances[index(here)])
                    .findFirst()
                    .orElseThrow();
            route.add(last);
        }
        return route;
    }

    int[] distancesTo(Square target) {
        int[] distances = new int[width() * height()];
        Arrays.fill(distances, Integer.MAX_VALUE);
        distances[index(target)] = 0;
        Deque<Square> frontier = new ArrayDeque<>(List.of(target));
        while (!frontier.isEmpty()) {
            Square square = frontier.remove();
            for (Move step : STEPS) {
                Square next = square.after(step);
                if (obstacle(square, step) == null && distances[index(next)] == Integer.MAX_VALUE) {
                    distances[index(next)] = distances[index(square)] + 1;
                    frontier.add(next);
                }
            }
        }
        return distances;
    }

    private static Square find(List<String> rows, String marks) {
        for (int y = 0; y < rows.size(); y++) {
            for (char mark : marks.toCharArray()) {
                if (rows.get(y).indexOf(mark) >= 0) {
                    return new Square(rows.get(y).indexOf(mark), y);
                }
            }
        }
        throw new IllegalArgumentException("the level has none of " + marks);
    }
}
