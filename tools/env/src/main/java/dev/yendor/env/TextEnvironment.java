package dev.yendor.env;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.game.Encoding;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameGenerator;
import dev.yendor.render.art.Glyphs;
import dev.yendor.render.chart.Pen;
import dev.yendor.render.texture.Picture;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Any game that is played in text, as its {@link Encoding} describes it. */
final class TextEnvironment implements Environment {
    /** The most that a character takes in UTF-8. */
    private static final int CHARACTER_BYTES = 4;

    /** As in the first-person tasks, using every turn costs half of what a win is worth. */
    private static final double TIME_COST = 0.5;

    private static final int LINE_HEIGHT = Glyphs.HEIGHT + 3;
    private static final int PAPER = 0x14161c;
    private static final int INK = 0xe8e2d0;

    private final GameGenerator generator;
    private final Encoding encoding;
    private final Map<String, Integer> numbers;
    private @Nullable Position<?, ?> position;
    private long seed;
    private int turn;

    /** A game in a state. */
    private record Position<S, C>(Game<S, C> game, S state) {
        static <S, C> Position<S, C> atStart(Game<S, C> game) {
            return new Position<>(game, game.start());
        }

        static <S, C> Position<S, C> saved(Game<S, C> game, String saved) {
            return new Position<>(game, game.restore(saved));
        }

        Position<S, C> after(String command) {
            return new Position<>(game, game.play(state, game.parse(command)).state());
        }

        byte[] encoded(Encoding.Encoder encoder) {
            return encoder.encode(game, state);
        }

        <T> T read(BiFunction<Game<S, C>, S, T> reading) {
            return reading.apply(game, state);
        }
    }

    private TextEnvironment(GameGenerator generator, Encoding encoding, Map<String, Integer> numbers) {
        this.generator = generator;
        this.encoding = encoding;
        this.numbers = numbers;
    }

    static Kind kind(GameGenerator generator) {
        // Options that do not fit together are refused now, and not at the first reset.
        generator.deal(0);
        Encoding encoding = generator.type().encoding(generator.options()).orElseThrow();
        List<String> actions = encoding.actions();
        Map<String, Integer> numbers =
                IntStream.range(0, actions.size()).boxed().collect(Collectors.toMap(actions::get, number -> number));
        Encoding.Array array = encoding.array();
        int viewBytes = CHARACTER_BYTES * (encoding.columns() + 1) * encoding.lines();
        return new Kind(
                (generator.type().name() + " v" + generator.version() + " " + encoding.variant()).strip(),
                actions,
                List.of(new Field(array.name(), "int8", array.shape(), array.high())),
                List.of(Field.of("view", "text", viewBytes), Field.of("action_mask", "int8", actions.size())),
                false,
                () -> new TextEnvironment(generator, encoding, numbers));
    }

    private Position<?, ?> position() {
        return requireNonNull(position, "the environment has not been reset");
    }

    private Game<?, ?> deal(long wanted) {
        return position != null && wanted == seed ? position.game() : generator.deal(wanted);
    }

    private int numberOf(Object command) {
        return requireNonNull(numbers.get(encoding.asAction().apply(command.toString())), command::toString);
    }

    @Override
    public void reset(long next) {
        position = Position.atStart(deal(next));
        seed = next;
        turn = 0;
    }

    @Override
    public double step(int action) {
        position = position().after(encoding.actions().get(action));
        turn++;
        return (isWon() ? 1 : isTerminated() ? -1 : 0) - TIME_COST / encoding.turnLimit();
    }

    @Override
    public int turn() {
        return turn;
    }

    @Override
    public boolean isWon() {
        return position().read(Game::won);
    }

    @Override
    public boolean isTerminated() {
        return isWon() || position().read(Game::lost);
    }

    @Override
    public boolean isTruncated() {
        return turn >= encoding.turnLimit() && !isTerminated();
    }

    /** The start of a shortest win, or the first action if there is none. */
    @Override
    public int oracleAction(Workspace workspace) {
        List<String> win = position().read(Game::solve).commands();
        return win.isEmpty() ? 0 : numberOf(win.get(0));
    }

    @Override
    public void observe(Table observations, int row, Workspace workspace) {
        observations.putBytes(0, row, position().encoded(encoding.array().encoder()));
    }

    @Override
    public void report(Table infos, int row) {
        infos.putText(0, row, position().read(Game::view));
        byte[] mask = new byte[numbers.size()];
        position().read(Game::legalCommands).forEach(command -> mask[numberOf(command)] = 1);
        infos.putBytes(1, row, mask);
    }

    /** The view, at the one size that holds any of this game's. */
    @Override
    public Picture render(int width, int height, Workspace workspace) {
        var picture = new Picture((encoding.columns() + 2) * Glyphs.ADVANCE, (encoding.lines() + 1) * LINE_HEIGHT);
        var pen = new Pen(picture);
        pen.box(0, 0, picture.width(), picture.height(), PAPER);
        List<String> lines = position().read(Game::view).lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            pen.text(lines.get(line), Glyphs.ADVANCE, line * LINE_HEIGHT + LINE_HEIGHT / 2, INK);
        }
        return picture;
    }

    @Override
    public byte[] save() {
        return (turn + " " + position().read(Game::save)).getBytes(US_ASCII);
    }

    @Override
    public void load(long next, byte[] saved) {
        String[] parts = new String(saved, US_ASCII).split(" ", 2);
        int savedTurn = Integer.parseInt(parts[0]);
        position = Position.saved(deal(next), parts[1]);
        seed = next;
        turn = savedTurn;
    }
}
