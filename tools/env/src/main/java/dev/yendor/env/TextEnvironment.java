package dev.yendor.env;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.game.Game;
import dev.yendor.render.art.Glyphs;
import dev.yendor.render.chart.Pen;
import dev.yendor.render.texture.Picture;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Any game that is played in text, given a way to see its state as an array. */
final class TextEnvironment<S, C> implements Environment {
    private static final int VIEW_BYTES = 4096;

    /** As in the first-person tasks, using every turn costs half of what a win is worth. */
    private static final double TIME_COST = 0.5;

    private static final int LINE_HEIGHT = Glyphs.HEIGHT + 3;
    private static final int PAPER = 0x14161c;
    private static final int INK = 0xe8e2d0;

    private final Rules<S, C> rules;
    private @Nullable Game<S, C> game;
    private @Nullable S state;
    private long seed;
    private int turn;

    /**
     * @param numbers the action of each command
     * @param columns of the widest view; {@code lines} is of the tallest
     */
    record Rules<S, C>(
            LongFunction<Game<S, C>> dealer,
            List<C> commands,
            ToIntFunction<C> numbers,
            BiFunction<Game<S, C>, S, byte[]> encoder,
            int turnLimit,
            int columns,
            int lines) {}

    private TextEnvironment(Rules<S, C> rules) {
        this.rules = rules;
    }

    static <S, C> Kind kind(String identity, Field observation, Rules<S, C> rules) {
        return new Kind(
                identity,
                rules.commands.stream().map(Object::toString).toList(),
                List.of(observation),
                List.of(Field.of("view", "text", VIEW_BYTES), Field.of("action_mask", "int8", rules.commands.size())),
                () -> new TextEnvironment<>(rules));
    }

    private Game<S, C> game() {
        return requireNonNull(game, "the environment has not been reset");
    }

    private S state() {
        return requireNonNull(state, "the environment has not been reset");
    }

    private Game<S, C> deal(long wanted) {
        return game != null && wanted == seed ? game : rules.dealer.apply(wanted);
    }

    private void enter(long nextSeed, Game<S, C> nextGame, S nextState, int nextTurn) {
        seed = nextSeed;
        game = nextGame;
        state = nextState;
        turn = nextTurn;
    }

    @Override
    public void reset(long next) {
        Game<S, C> dealt = deal(next);
        enter(next, dealt, dealt.start(), 0);
    }

    @Override
    public double step(int action) {
        state = game().play(state(), rules.commands.get(action)).state();
        turn++;
        return (isWon() ? 1 : 0) - TIME_COST / rules.turnLimit;
    }

    @Override
    public int turn() {
        return turn;
    }

    @Override
    public boolean isWon() {
        return game().won(state());
    }

    @Override
    public boolean isTerminated() {
        return isWon();
    }

    @Override
    public boolean isTruncated() {
        return turn >= rules.turnLimit && !isWon();
    }

    /** The start of a shortest win, or the first action if there is none. */
    @Override
    public int oracleAction(Workspace workspace) {
        List<String> win = game().solve(state()).commands();
        return win.isEmpty() ? 0 : rules.numbers.applyAsInt(game().parse(win.get(0)));
    }

    @Override
    public void observe(Table observations, int row, Workspace workspace) {
        observations.putBytes(0, row, rules.encoder.apply(game(), state()));
    }

    @Override
    public void report(Table infos, int row) {
        infos.putBytes(0, row, Arrays.copyOf(game().view(state()).getBytes(US_ASCII), VIEW_BYTES));
        byte[] mask = new byte[rules.commands.size()];
        game().legalCommands(state()).forEach(command -> mask[rules.numbers.applyAsInt(command)] = 1);
        infos.putBytes(1, row, mask);
    }

    /** The view, at the one size that holds any of this game's. */
    @Override
    public Picture render(int width, int height, Workspace workspace) {
        var picture = new Picture((rules.columns + 2) * Glyphs.ADVANCE, (rules.lines + 1) * LINE_HEIGHT);
        var pen = new Pen(picture);
        pen.box(0, 0, picture.width(), picture.height(), PAPER);
        List<String> lines = game().view(state()).lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            pen.text(lines.get(line), Glyphs.ADVANCE, line * LINE_HEIGHT + LINE_HEIGHT / 2, INK);
        }
        return picture;
    }

    @Override
    public byte[] save() {
        return (turn + " " + game().save(state())).getBytes(US_ASCII);
    }

    @Override
    public void load(long next, byte[] saved) {
        String[] parts = new String(saved, US_ASCII).split(" ", 2);
        Game<S, C> dealt = deal(next);
        enter(next, dealt, dealt.restore(parts[1]), Integer.parseInt(parts[0]));
    }
}
