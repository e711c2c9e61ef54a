package dev.yendor.env;

import static java.util.Objects.requireNonNull;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.generator.Wish;
import dev.yendor.adventure.generator.WorldGenerator;
import dev.yendor.adventure.world.Command;
import dev.yendor.adventure.world.Items;
import dev.yendor.adventure.world.State;
import dev.yendor.adventure.world.World;
import dev.yendor.contracts.game.Game;
import dev.yendor.rogue.amulet.Amulet;
import dev.yendor.rogue.grid.Move;
import dev.yendor.rogue.grid.Square;
import dev.yendor.rogue.quest.Progress;
import dev.yendor.rogue.quest.Quest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** The amulet, quest and adventure games as environments. Each array holds what the game's view shows, and no more. */
final class TextGames {
    private static final int AMULET_TURNS = 100;
    private static final int QUEST_TURNS_A_LEVEL = 1000;
    private static final int ADVENTURE_TURNS = 200;

    /** The first planes of a quest's array mark these on the map; then come the player, and two that are all alike. */
    private static final String QUEST_MARKS = "#.<>\"";

    private static final int QUEST_PLANES = QUEST_MARKS.length() + 3;
    private static final int HELD = World.ROOMS;
    private static final int ADVENTURE_COLUMNS = HELD + 1 + Items.COUNT;

    private TextGames() {}

    static Environment.Kind amulet() {
        Amulet any = Amulet.generate(0);
        Amulet.AmuletState board = any.describe(any.start());
        return TextEnvironment.kind(
                Amulet.KIND + " v" + Amulet.GENERATOR_VERSION,
                Field.observed("board", "int8", 1, 2, board.height(), board.width()),
                new TextEnvironment.Rules<Square, Move>(
                        Amulet::generate,
                        Move.STRAIGHT,
                        Move::ordinal,
                        (game, state) -> planes(game.view(state).lines().toList(), "@\"", 2),
                        AMULET_TURNS,
                        board.width(),
                        board.height()));
    }

    static Environment.Kind quest(int levels) {
        Quest any = Quest.generate(0, levels);
        List<String> map = any.describe(any.start()).map();
        return TextEnvironment.kind(
                Quest.KIND + " v" + Quest.GENERATOR_VERSION + " of " + levels + " levels",
                Field.observed(
                        "map",
                        "int8",
                        levels,
                        QUEST_PLANES,
                        map.size(),
                        map.get(0).length()),
                new TextEnvironment.Rules<Progress, Move>(
                        seed -> Quest.generate(seed, levels),
                        List.of(Move.values()),
                        Move::ordinal,
                        (game, state) -> encode((Quest.QuestState) game.describe(state)),
                        QUEST_TURNS_A_LEVEL * levels,
                        map.get(0).length(),
                        map.size()));
    }

    private static byte[] encode(Quest.QuestState seen) {
        byte[] planes = planes(seen.map(), QUEST_MARKS, QUEST_PLANES);
        int size = planes.length / QUEST_PLANES;
        int player = QUEST_MARKS.length() * size;
        planes[
                player
                        + seen.player().y() * seen.map().get(0).length()
                        + seen.player().x()] = 1;
        Arrays.fill(planes, player + size, player + 2 * size, (byte) (seen.hasAmulet() ? 1 : 0));
        Arrays.fill(planes, player + 2 * size, planes.length, (byte) seen.level());
        return planes;
    }

    private static byte[] planes(List<String> rows, String marks, int count) {
        String squares = String.join("", rows);
        byte[] planes = new byte[count * squares.length()];
        for (int square = 0; square < squares.length(); square++) {
            int plane = marks.indexOf(squares.charAt(square));
            if (plane >= 0) {
                planes[plane * squares.length() + square] = 1;
            }
        }
        return planes;
    }

    static Environment.Kind adventure(Wish wish) {
        LongFunction<Game<State, Command>> dealer = seed ->
                new Adventure(WorldGenerator.generate(seed, wish).world().check());
        // A wish that cannot be granted is refused now, and not at the first reset.
        WorldGenerator.generate(0, wish);

        List<Command> commands = new ArrayList<>();
        IntStream.range(0, World.ROOMS).forEach(room -> commands.add(new Command.Go(room)));
        IntStream.range(0, Items.COUNT).forEach(item -> commands.add(new Command.PickUp(item)));
        IntStream.range(0, Items.COUNT).forEach(item -> commands.add(new Command.Drop(item)));
        Map<Command, Integer> numbers = new HashMap<>();
        for (int first = 0; first < Items.COUNT; first++) {
            for (int second = first + 1; second < Items.COUNT; second++) {
                numbers.put(new Command.Combine(second, first), commands.size());
                commands.add(new Command.Combine(first, second));
            }
        }
        IntStream.range(0, commands.size()).forEach(number -> numbers.put(commands.get(number), number));
        return TextEnvironment.kind(
                Adventure.KIND + " v" + WorldGenerator.VERSION + " with the options "
                        + Arrays.asList(
                                wish.minLength(), wish.maxLength(), wish.recipeDepth(), wish.capacity(), wish.decoys()),
                Field.observed("items", "int8", Items.COUNT, Items.COUNT + 1, ADVENTURE_COLUMNS),
                new TextEnvironment.Rules<>(
                        dealer,
                        List.copyOf(commands),
                        command -> requireNonNull(numbers.get(command)),
                        (game, state) -> encode((Adventure.AdventureState) game.describe(state)),
                        ADVENTURE_TURNS,
                        62,
                        25));
    }

    private static byte[] encode(Adventure.AdventureState seen) {
        byte[] table = new byte[(Items.COUNT + 1) * ADVENTURE_COLUMNS];
        for (int place = 0; place <= HELD; place++) {
            for (char item : (place == HELD ? seen.held() : seen.rooms().get(place)).toCharArray()) {
                table[(item - 'A') * ADVENTURE_COLUMNS + place] = 1;
            }
        }
        for (String recipe : seen.recipes()) {
            for (int one = 0; one < 2; one++) {
                table[(recipe.charAt(one) - 'A') * ADVENTURE_COLUMNS + HELD + 1 + recipe.charAt(1 - one) - 'A'] =
                        (byte) (recipe.charAt(2) - 'A' + 1);
            }
        }
        table[Items.COUNT * ADVENTURE_COLUMNS + seen.room()] = 1;
        table[Items.COUNT * ADVENTURE_COLUMNS + HELD] = (byte) seen.capacity();
        return table;
    }
}
