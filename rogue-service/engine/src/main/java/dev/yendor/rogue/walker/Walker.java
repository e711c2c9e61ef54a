package dev.yendor.rogue.walker;

import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.game.StageBuilder;
import dev.yendor.contracts.game.Turn;
import dev.yendor.contracts.input.Text;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.rogue.grid.Move;
import dev.yendor.rogue.grid.Square;
import dev.yendor.rogue.grid.Vocabulary;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Walk a map of {@code #} blocks, and as far outside it as you like. The state is the player's square. */
public final class Walker implements Game<Square, Move> {
    public static final String NAME = "walker";

    /** The most lines of a map, and the most characters in each, unless the caller allows another number. */
    public static final int DEFAULT_LIMIT = 1000;

    /** All that a player needs to know. */
    public static final String RULES = """
            Goal: none. Walk about a map of your own; the game cannot be won, and has no score or hints.
            Commands: up, down, left, right. Each takes a turn and moves one square, unless a block is in the way.
            View: p is you, # is a block, and every other character is floor. You may walk off the map, where you \
            are not drawn, and come back. The caption gives your square, counted from (0, 0) at the top left.
            """;

    private static final Vocabulary VOCABULARY = new Vocabulary("udlr");

    /** How many squares around the walk a stage shows. */
    private static final int STAGE_MARGIN = 12;

    private final List<String> lines;
    private final Square start;
    private final int width;

    /**
     * What the view shows.
     *
     * @param map the lines without the player
     * @param inside whether the player is within the bounds, and so is drawn
     */
    public record WalkerState(int width, int height, List<String> map, Square player, boolean inside) {}

    private Walker(List<String> lines, Square start) {
        this.lines = lines;
        this.start = start;
        this.width = lines.stream().mapToInt(Walker::length).max().orElse(0);
    }

    /** @throws BadInputException if the map has a tab, has no {@code p} or several, or is past the limit */
    public static Walker parse(String map, int limit) {
        List<String> lines = Text.normalize(map).lines().limit(limit + 1L).toList();
        Square start = MapCheck.findStart(lines, limit);
        return new Walker(lines.stream().map(line -> line.replace('p', ' ')).toList(), start);
    }

    /** The reverse of {@link #setup}. */
    public static Walker fromSetup(String setup) {
        List<String> lines = setup.lines().toList();
        return new Walker(lines.subList(1, lines.size()), Square.restore(lines.get(0)));
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String setup() {
        return start.save() + "\n" + String.join("\n", lines) + "\n";
    }

    @Override
    public Square start() {
        return start;
    }

    @Override
    public Move parse(String command) {
        return VOCABULARY.parse(command);
    }

    @Override
    public Turn<Square> play(Square player, Move move) {
        Square next = player.after(move);
        return isBlock(next.x(), next.y()) ? new Turn<>(player, "a block is in the way") : Turn.to(next);
    }

    @Override
    public boolean won(Square player) {
        return false;
    }

    @Override
    public boolean hasWin() {
        return false;
    }

    @Override
    public List<Move> legalCommands(Square player) {
        return Move.STRAIGHT.stream()
                .filter(move -> play(player, move).applied())
                .toList();
    }

    @Override
    public String view(Square player) {
        var view = new StringBuilder();
        for (int y = 0; y < lines.size(); y++) {
            view.append(y == player.y() && isInside(player) ? withPlayer(lines.get(y), player.x()) : lines.get(y));
            view.append('\n');
        }
        return view.toString();
    }

    @Override
    public String caption(Square player) {
        return "You are at " + player.inWords() + (isInside(player) ? "." : ", outside the map.");
    }

    @Override
    public WalkerState describe(Square player) {
        return new WalkerState(width, lines.size(), lines, player, isInside(player));
    }

    @Override
    public Solution solve(Square player) {
        return Solution.UNWINNABLE;
    }

    /** The plane has no edge, so the stage is the part of it around the walk, with a wall added. */
    @Override
    public Stage stage(Square player, List<Move> moves) {
        List<Square> walk = new ArrayList<>(List.of(player));
        moves.forEach(move -> walk.add(play(walk.get(walk.size() - 1), move).state()));
        IntSummaryStatistics xs = walk.stream().mapToInt(Square::x).summaryStatistics();
        IntSummaryStatistics ys = walk.stream().mapToInt(Square::y).summaryStatistics();
        int left = xs.getMin() - STAGE_MARGIN;
        int right = xs.getMax() + STAGE_MARGIN;
        int top = ys.getMin() - STAGE_MARGIN;
        int bottom = ys.getMax() + STAGE_MARGIN;

        List<String> grid = new ArrayList<>();
        for (int y = top; y <= bottom; y++) {
            var row = new StringBuilder();
            for (int x = left; x <= right; x++) {
                row.append(x == left || x == right || y == top || y == bottom || isBlock(x, y) ? '#' : '.');
            }
            grid.add(row.toString());
        }
        var stage = new StageBuilder();
        stage.jump(player.x() - left + 0.5, player.y() - top + 0.5);
        for (int turn = 0; turn < walk.size(); turn++) {
            stage.walk(walk.get(turn).x() - left + 0.5, walk.get(turn).y() - top + 0.5);
            stage.note(turn == 0 ? null : moves.get(turn - 1), null, null, false, null);
        }
        return stage.build("dungeon", List.copyOf(grid));
    }

    @Override
    public String save(Square player) {
        return player.save();
    }

    @Override
    public Square restore(String saved) {
        return Square.restore(saved);
    }

    private boolean isInside(Square square) {
        return square.x() >= 0 && square.x() < width && square.y() >= 0 && square.y() < lines.size();
    }

    private boolean isBlock(int x, int y) {
        if (y < 0 || y >= lines.size() || x < 0) {
            return false;
        }
        String line = lines.get(y);
        int length = length(line);
        return x < length && line.charAt(length == line.length() ? x : line.offsetByCodePoints(0, x)) == '#';
    }

    private static String withPlayer(String line, int x) {
        if (x >= length(line)) {
            return line + " ".repeat(x - length(line)) + "p";
        }
        return line.substring(0, line.offsetByCodePoints(0, x)) + "p"
                + line.substring(line.offsetByCodePoints(0, x + 1));
    }

    /** A square is a code point, which may take two {@code char}s. */
    private static int length(String line) {
        return line.codePointCount(0, line.length());
    }
}
