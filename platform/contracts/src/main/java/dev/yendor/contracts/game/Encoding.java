package dev.yendor.contracts.game;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A text game as an environment for training. The array must hold what the view shows, and no more.
 *
 * @param variant words that tell apart options whose saved states cannot be exchanged; snapshots hold them, so they
 *     never change
 * @param actions the command of each action, by its number
 * @param turnLimit the turn at which an episode is cut off
 * @param columns the width of the widest view, as {@code lines} is the height of the tallest
 * @param asAction turns a command into the spelling that {@code actions} has, where several commands do the same
 */
public record Encoding(
        String variant,
        List<String> actions,
        Array array,
        int turnLimit,
        int columns,
        int lines,
        UnaryOperator<String> asAction) {
    public Encoding(String variant, List<String> actions, Array array, int turnLimit, int columns, int lines) {
        this(variant, actions, array, turnLimit, columns, lines, UnaryOperator.identity());
    }

    /** An array of small whole numbers, from 0 to {@code high}. */
    public record Array(String name, List<Integer> shape, int high, Encoder encoder) {}

    /** Gives the array's values in row-major order. */
    public interface Encoder {
        <S> byte[] encode(Game<S, ?> game, S state);
    }

    /** For a game whose view is a grid: a plane for each of the marks, which is 1 wherever the view shows that mark. */
    public static Encoding ofView(
            String variant, List<?> actions, String marks, int columns, int lines, int turnLimit) {
        var encoder = new Encoder() {
            @Override
            public <S> byte[] encode(Game<S, ?> game, S state) {
                return planes(game.view(state).lines().toList(), marks, marks.length(), columns, lines);
            }
        };
        var array = new Array("board", List.of(marks.length(), lines, columns), 1, encoder);
        return new Encoding(variant, actions.stream().map(Object::toString).toList(), array, turnLimit, columns, lines);
    }

    /** So many planes, of which the first have a 1 wherever the rows have their mark. */
    public static byte[] planes(List<String> rows, String marks, int count, int columns, int lines) {
        byte[] planes = new byte[count * lines * columns];
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            for (int x = 0, at = 0; at < row.length(); x++, at += Character.charCount(row.codePointAt(at))) {
                int plane = marks.indexOf(row.codePointAt(at));
                if (plane >= 0) {
                    planes[(plane * lines + y) * columns + x] = 1;
                }
            }
        }
        return planes;
    }
}
