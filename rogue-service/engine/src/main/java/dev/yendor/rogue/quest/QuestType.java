package dev.yendor.rogue.quest;

import dev.yendor.contracts.game.Encoding;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameOption;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.game.OptionValues;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.rogue.grid.Move;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Describes {@link Quest}. */
public final class QuestType implements GameType {
    private static final GameOption LEVELS =
            GameOption.integer("levels", 1, Quest.MOST_LEVELS, Quest.DEFAULT_LEVELS, "How deep the dungeon is.");

    private static final int EPISODE_TURNS_A_LEVEL = 1000;

    /** The first planes of the array mark these on the map. The player's follows, and then two that are all alike. */
    private static final String MARKS = "#.<>\"";

    private static final int PLANES = MARKS.length() + 3;

    @Override
    public String name() {
        return Quest.NAME;
    }

    @Override
    public String rules() {
        return Quest.RULES;
    }

    @Override
    public List<GameOption> options() {
        return List.of(LEVELS);
    }

    @Override
    public Quest deal(long seed, OptionValues options, int version, Supervisor supervisor) {
        return Quest.generate(seed, options.integer(LEVELS));
    }

    @Override
    public Quest restore(String setup) {
        return Quest.fromSetup(setup);
    }

    @Override
    public Optional<Encoding> encoding(OptionValues options) {
        int levels = options.integer(LEVELS);
        return Optional.of(new Encoding(
                "of " + levels + " levels",
                Stream.of(Move.values()).map(Move::toString).toList(),
                new Encoding.Array("map", List.of(PLANES, Digger.HEIGHT, Digger.WIDTH), levels, QuestType::encode),
                EPISODE_TURNS_A_LEVEL * levels,
                Digger.WIDTH,
                Digger.HEIGHT));
    }

    private static <S> byte[] encode(Game<S, ?> game, S state) {
        var seen = (Quest.QuestState) game.describe(state);
        byte[] planes = Encoding.planes(seen.map(), MARKS, PLANES, Digger.WIDTH, Digger.HEIGHT);
        int size = Digger.WIDTH * Digger.HEIGHT;
        int player = MARKS.length() * size;
        planes[player + seen.player().y() * Digger.WIDTH + seen.player().x()] = 1;
        Arrays.fill(planes, player + size, player + 2 * size, (byte) (seen.hasAmulet() ? 1 : 0));
        Arrays.fill(planes, player + 2 * size, planes.length, (byte) seen.level());
        return planes;
    }
}
