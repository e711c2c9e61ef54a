package dev.yendor.rogue.quest;

import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.game.StageBuilder;
import dev.yendor.contracts.game.Turn;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.rogue.grid.Move;
import dev.yendor.rogue.grid.Square;
import dev.yendor.rogue.grid.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fetch the amulet from the deepest level of a dungeon, and climb out with it. */
public final class Quest implements Game<Progress, Move> {
    public static final String NAME = "quest";

    public static final int DEFAULT_LEVELS = 3;

    /** All that a player needs to know. */
    public static final String RULES = """
            Goal: go down to the deepest level of the dungeon, step on the amulet there to take it, climb back to \
            level 1, and ascend its stairs up. You start on those stairs. There are no monsters.
            Commands: up, down, left, right, up-left, up-right, down-left and down-right each move one square; a \
            diagonal step needs both squares beside it to be open. descend takes the stairs down that you stand on, \
            and ascend the stairs up.
            View: the present level, 60 columns by 21 rows. @ is you, # is wall, . is floor, < is the stairs up, > \
            the stairs down, " the amulet, and a space is a square that you have not seen. You see along straight \
            lines, at any distance, and remember what you saw. Explore by walking to floor that borders on spaces.
            The caption gives the level, whether you hold the amulet, and the squares of you and of the stairs and \
            amulet that you have seen, as (column, row) from (0, 0) at the top left.
            Score: every command takes a turn, even one that is impossible and changes nothing. The game is lost on \
            reaching maxTurns, if it has one. A win scores the length of the shortest win divided by your turns.
            """;

    static final int MOST_LEVELS = 10;
    private static final Vocabulary VOCABULARY = new Vocabulary("kjhlyubn><");

    private final List<Level> levels;

    /**
     * What the player knows of the present level. The stairs and the amulet are absent until they have been seen.
     *
     * @param level counted from 1
     * @param map the view's rows without the player
     * @param inSight rows with {@code *} for each square that is in view now, and not only remembered
     */
    public record QuestState(
            int level,
            int levels,
            Square player,
            boolean hasAmulet,
            Square stairsUp,
            @Nullable Square stairsDown,
            @Nullable Square amulet,
            List<String> map,
            List<String> inSight) {}

    private Quest(List<Level> levels) {
        this.levels = levels;
    }

    /** @throws BadInputException if the number of levels is out of range */
    public static Quest generate(long seed, int levels) {
        if (levels < 1 || levels > MOST_LEVELS) {
            throw new BadInputException(
                    Fault.in("levels", "out-of-range", "a quest has 1 to " + MOST_LEVELS + " levels, not " + levels));
        }
        return new Quest(IntStream.range(0, levels)
                .mapToObj(depth -> new Digger(SplitMix64.forItem(seed, depth)).dig(depth < levels - 1 ? '>' : '"'))
                .toList());
    }

    /** The reverse of {@link #setup}. */
    public static Quest fromSetup(String setup) {
        return new Quest(Arrays.stream(setup.split("\n\n"))
                .map(level -> Level.of(level.lines().toList()))
                .toList());
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String setup() {
        return levels.stream().map(level -> String.join("\n", level.rows())).collect(Collectors.joining("\n\n"));
    }

    @Override
    public Progress start() {
        return Progress.entering(levels);
    }

    @Override
    public Move parse(String command) {
        return VOCABULARY.parse(command);
    }

    @Override
    public Turn<Progress> play(Progress now, Move move) {
        String obstacle = obstacle(now, move);
        return obstacle == null ? Turn.to(after(now, move)) : new Turn<>(now, obstacle);
    }

    private @Nullable String obstacle(Progress now, Move move) {
        Level level = levels.get(now.depth());
        return switch (move) {
            case DESCEND ->
                now.player().equals(level.goal()) && !isDeepest(now) ? null : "there are no stairs down here";
            case ASCEND -> {
                if (!now.player().equals(level.entrance())) {
                    yield "there are no stairs up here";
                }
                yield now.depth() == 0 && !hasAmulet(now) ? "you cannot leave without the amulet" : null;
            }
            default -> level.obstacle(now.player(), move);
        };
    }

    private Progress after(Progress now, Move move) {
        if (move == Move.ASCEND && now.depth() == 0) {
            return now.with(Progress.Amulet.OUTSIDE);
        }
        int depth = now.depth() + (move == Move.DESCEND ? 1 : move == Move.ASCEND ? -1 : 0);
        Level level = levels.get(depth);
        Square square = switch (move) {
            case DESCEND -> level.entrance();
            case ASCEND -> level.goal();
            default -> now.player().after(move);
        };
        Progress next = now.at(depth, level, square);
        return isDeepest(next) && square.equals(level.goal()) ? next.with(Progress.Amulet.CARRIED) : next;
    }

    @Override
    public boolean won(Progress now) {
        return now.amulet() == Progress.Amulet.OUTSIDE;
    }

    @Override
    public List<Move> legalCommands(Progress now) {
        return Arrays.stream(Move.values())
                .filter(move -> obstacle(now, move) == null)
                .toList();
    }

    @Override
    public String view(Progress now) {
        var view = new StringBuilder(String.join("\n", rememberedRows(now))).append('\n');
        view.setCharAt(
                levels.get(now.depth()).index(now.player()) + now.player().y(), '@');
        return view.toString();
    }

    @Override
    public String caption(Progress now) {
        Level level = levels.get(now.depth());
        boolean goalKnown = now.remembers(level.index(level.goal())) && !(isDeepest(now) && hasAmulet(now));
        return "Level " + (now.depth() + 1) + " of " + levels.size() + "."
                + (hasAmulet(now) ? " You hold the amulet." : " You do not hold the amulet.")
                + " You are at " + now.player().inWords() + "."
                + " Stairs up: " + level.entrance().inWords() + "."
                + (goalKnown
                        ? (isDeepest(now) ? " Amulet: " : " Stairs down: ")
                                + level.goal().inWords() + "."
                        : "");
    }

    @Override
    public QuestState describe(Progress now) {
        Level level = levels.get(now.depth());
        Square goal = now.remembers(level.index(level.goal())) ? level.goal() : null;
        BitSet lit = Sight.from(level, now.player());
        return new QuestState(
                now.depth() + 1,
                levels.size(),
                now.player(),
                hasAmulet(now),
                level.entrance(),
                isDeepest(now) ? null : goal,
                isDeepest(now) && !hasAmulet(now) ? goal : null,
                rememberedRows(now),
                masked(level, lit::get, square -> '*'));
    }

    /** One flight of stairs joins each pair of levels, so the shortest win is the shortest crossing of each in turn. */
    @Override
    public Solution solve(Progress now) {
        List<Move> moves = new ArrayList<>();
        int depth = now.depth();
        Square at = now.player();
        if (!hasAmulet(now)) {
            for (; depth < levels.size() - 1; depth++) {
                moves.addAll(levels.get(depth).route(at, levels.get(depth).goal()));
                moves.add(Move.DESCEND);
                at = levels.get(depth + 1).entrance();
            }
            moves.addAll(levels.get(depth).route(at, levels.get(depth).goal()));
            at = levels.get(depth).goal();
        }
        for (; depth >= 0 && !won(now); depth--) {
            moves.addAll(levels.get(depth).route(at, levels.get(depth).entrance()));
            moves.add(Move.ASCEND);
            at = levels.get(Math.max(0, depth - 1)).goal();
        }
        return Solution.of(moves);
    }

    /** The length of {@link #solve}'s win, from tables that are made once. */
    @Override
    public ToDoubleFunction<Progress> distanceToWin() {
        List<int[]> toGoal =
                levels.stream().map(level -> level.distancesTo(level.goal())).toList();
        List<int[]> toEntrance = levels.stream()
                .map(level -> level.distancesTo(level.entrance()))
                .toList();
        // The commands that it takes to cross all the levels above each one, with their stairs.
        int[] above = new int[levels.size() + 1];
        for (int depth = 0; depth < levels.size(); depth++) {
            Level level = levels.get(depth);
            above[depth + 1] = above[depth] + toGoal.get(depth)[level.index(level.entrance())] + 1;
        }
        int whole = above[levels.size()];
        return now -> {
            int square = levels.get(now.depth()).index(now.player());
            return switch (now.amulet()) {
                case LYING -> toGoal.get(now.depth())[square] + whole - above[now.depth() + 1] + whole;
                case CARRIED -> toEntrance.get(now.depth())[square] + 1 + above[now.depth()];
                case OUTSIDE -> 0;
            };
        };
    }

    /** The levels lie one below another on a single grid, and stairs are cuts between them. */
    @Override
    public Stage stage(Progress now, List<Move> moves) {
        var stage = new StageBuilder();
        List<String> grid = new ArrayList<>();
        int deepest = levels.size() - 1;
        for (int depth = 0; depth <= deepest; depth++) {
            Level level = levels.get(depth);
            level.rows().forEach(row -> grid.add(row.replaceAll("[^#]", ".")));
            stage.show(x(level.entrance()), y(depth, level.entrance()), "stairs-up", null);
            if (depth < deepest) {
                stage.show(x(level.goal()), y(depth, level.goal()), "stairs-down", null);
            }
        }
        Square amulet = levels.get(deepest).goal();
        int prize = hasAmulet(now) ? -1 : stage.show(x(amulet), y(deepest, amulet), "amulet", null);
        stage.jump(x(now.player()), y(now.depth(), now.player()));
        var shown = new BitSet();
        note(stage, null, now, shown);
        for (Move move : moves) {
            Progress next = play(now, move).state();
            if (hasAmulet(next) && !hasAmulet(now)) {
                stage.approach(x(amulet), y(deepest, amulet), 1);
                stage.hide(prize);
            }
            if (next.depth() == now.depth()) {
                stage.walk(x(next.player()), y(next.depth(), next.player()));
            } else {
                stage.jump(x(next.player()), y(next.depth(), next.player()));
            }
            now = next;
            note(stage, move, now, shown);
        }
        if (won(now)) {
            stage.stopShort(1.5);
        }
        List<Integer> storeys = IntStream.rangeClosed(0, deepest)
                .mapToObj(depth -> depth * levels.get(0).height())
                .toList();
        return stage.build("dungeon", List.copyOf(grid), storeys);
    }

    /** @param shown the cells of the stage that earlier notes have put on its map */
    private void note(StageBuilder stage, @Nullable Move move, Progress now, BitSet shown) {
        int squares = levels.get(0).width() * levels.get(0).height();
        List<Integer> seen = IntStream.range(0, squares)
                .filter(now::remembers)
                .mapToObj(square -> now.depth() * squares + square)
                .filter(cell -> !shown.get(cell))
                .toList();
        seen.forEach(shown::set);
        stage.note(
                move,
                hasAmulet(now) ? "the amulet" : "nothing",
                "Level " + (now.depth() + 1) + " of " + levels.size(),
                won(now),
                seen.isEmpty() ? null : seen);
    }

    @Override
    public String save(Progress now) {
        return now.save();
    }

    @Override
    public Progress restore(String saved) {
        return Progress.restore(saved);
    }

    private List<String> rememberedRows(Progress now) {
        return masked(
                levels.get(now.depth()), now::remembers, square -> square == '"' && hasAmulet(now) ? '.' : square);
    }

    private static List<String> masked(Level level, IntPredicate shown, IntUnaryOperator look) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < level.height(); y++) {
            char[] row = level.rows().get(y).toCharArray();
            for (int x = 0; x < row.length; x++) {
                row[x] = shown.test(y * row.length + x) ? (char) look.applyAsInt(row[x]) : ' ';
            }
            rows.add(new String(row));
        }
        return rows;
    }

    private boolean isDeepest(Progress now) {
        return now.depth() == levels.size() - 1;
    }

    private static boolean hasAmulet(Progress now) {
        return now.amulet() != Progress.Amulet.LYING;
    }

    private static double x(Square square) {
        return square.x() + 0.5;
    }

    private double y(int depth, Square square) {
        return depth * levels.get(0).height() + square.y() + 0.5;
    }
}
