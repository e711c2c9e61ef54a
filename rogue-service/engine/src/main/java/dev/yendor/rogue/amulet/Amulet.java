package dev.yendor.rogue.amulet;

import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.game.StageBuilder;
import dev.yendor.contracts.game.Turn;
import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.rogue.grid.Move;
import dev.yendor.rogue.grid.Square;
import dev.yendor.rogue.grid.Vocabulary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walk to the amulet on a board of 5 rows by 16 columns. The state is the player's square. */
public final class Amulet implements Game<Square, Move> {
    public static final String NAME = "amulet";

    /** All that a player needs to know. */
    public static final String RULES = """
            Goal: walk onto the amulet, on an open board of 16 columns by 5 rows.
            Commands: up, down, left, right. Each moves one square; a move off the edge changes nothing.
            View: @ is you, " is the amulet, and . is floor.
            Score: every command takes a turn. The game is lost on reaching maxTurns, if it has one. A win scores \
            the length of the shortest win divided by your turns.
            """;

    static final int WIDTH = 16;
    static final int HEIGHT = 5;
    private static final Vocabulary VOCABULARY = new Vocabulary("wsad");

    private final Square start;
    private final Square amulet;

    /** What the view shows. The amulet is absent once it is taken. */
    public record AmuletState(
            int width, int height, Square player, @Nullable Square amulet) {}

    private Amulet(Square start, Square amulet) {
        this.start = start;
        this.amulet = amulet;
    }

    public static Amulet generate(long seed) {
        var random = new SplitMix64(seed);
        int squares = WIDTH * HEIGHT;
        int player = random.nextInt(squares);
        int amulet = (player + 1 + random.nextInt(squares - 1)) % squares;
        return new Amulet(new Square(player % WIDTH, player / WIDTH), new Square(amulet % WIDTH, amulet / WIDTH));
    }

    /** The reverse of {@link #setup}. */
    public static Amulet fromSetup(String setup) {
        String[] squares = setup.split(" ", 2);
        return new Amulet(Square.restore(squares[0]), Square.restore(squares[1]));
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String setup() {
        return start.save() + " " + amulet.save();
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
        boolean onBoard = next.x() >= 0 && next.x() < WIDTH && next.y() >= 0 && next.y() < HEIGHT;
        return onBoard ? Turn.to(next) : new Turn<>(player, "that is off the edge");
    }

    @Override
    public boolean won(Square player) {
        return player.equals(amulet);
    }

    @Override
    public List<Move> legalCommands(Square player) {
        return Move.STRAIGHT.stream()
                .filter(move -> play(player, move).applied())
                .toList();
    }

    @Override
    public String view(Square player) {
        var board = new StringBuilder((".".repeat(WIDTH) + "\n").repeat(HEIGHT));
        board.setCharAt(amulet.y() * (WIDTH + 1) + amulet.x(), '"');
        board.setCharAt(player.y() * (WIDTH + 1) + player.x(), '@');
        return board.toString();
    }

    @Override
    public AmuletState describe(Square player) {
        return new AmuletState(WIDTH, HEIGHT, player, won(player) ? null : amulet);
    }

    @Override
    public Solution solve(Square player) {
        int across = amulet.x() - player.x();
        int down = amulet.y() - player.y();
        List<Move> moves = new ArrayList<>(Collections.nCopies(Math.abs(down), down < 0 ? Move.UP : Move.DOWN));
        moves.addAll(Collections.nCopies(Math.abs(across), across < 0 ? Move.LEFT : Move.RIGHT));
        return Solution.of(moves);
    }

    /** The board is the middle of a hall, with a strip of floor around it so that no wall fills the picture. */
    @Override
    public Stage stage(Square player, List<Move> moves) {
        double offset = 3.5;
        var stage = new StageBuilder();
        stage.show(amulet.x() + offset, amulet.y() + offset, "amulet", null);
        stage.jump(player.x() + offset, player.y() + offset);
        stage.lookAt(amulet.x() + offset, amulet.y() + offset);
        stage.note(null, "nothing", null, won(player), null);
        for (Move move : moves) {
            player = play(player, move).state();
            stage.walk(player.x() + offset, player.y() + offset);
            stage.note(move, won(player) ? "the amulet" : "nothing", null, won(player), null);
        }
        if (won(player)) {
            stage.stopShort(1);
        }
        List<String> grid = new ArrayList<>(Collections.nCopies(HEIGHT + 6, "#" + ".".repeat(WIDTH + 4) + "#"));
        for (int edge : new int[] {0, grid.size() - 1}) {
            grid.set(edge, "#".repeat(WIDTH + 6));
            grid.set(edge == 0 ? 1 : edge - 1, "#" + "#...".repeat(WIDTH / 4 + 1) + "#");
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
}
