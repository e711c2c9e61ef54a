package dev.yendor.adventure;

import dev.yendor.adventure.world.Command;
import dev.yendor.adventure.world.Items;
import dev.yendor.adventure.world.World;
import dev.yendor.contracts.game.Encoding;
import dev.yendor.contracts.game.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An adventure as an array. Each item has a row: its room, whether it is held, and its product with each other item. The
 * last row has the player's room and the capacity and, in the hidden form, the rooms that have been entered.
 */
final class ItemTable {
    private static final int HELD = World.ROOMS;
    private static final int COLUMNS = HELD + 1 + Items.COUNT;
    private static final int PLAYER_ROW = Items.COUNT * COLUMNS;

    private static final int EPISODE_TURNS = 200;
    private static final int VIEW_COLUMNS = 62;
    private static final int VIEW_LINES = 25;

    private ItemTable() {}

    static Encoding encoding(String variant) {
        List<Command> actions = new ArrayList<>();
        IntStream.range(0, World.ROOMS).forEach(room -> actions.add(new Command.Go(room)));
        IntStream.range(0, Items.COUNT).forEach(item -> actions.add(new Command.PickUp(item)));
        IntStream.range(0, Items.COUNT).forEach(item -> actions.add(new Command.Drop(item)));
        for (int first = 0; first < Items.COUNT; first++) {
            for (int second = first + 1; second < Items.COUNT; second++) {
                actions.add(new Command.Combine(first, second));
            }
        }
        return new Encoding(
                variant,
                actions.stream().map(Command::toString).toList(),
                new Encoding.Array("items", List.of(Items.COUNT + 1, COLUMNS), Items.COUNT, ItemTable::encode),
                EPISODE_TURNS,
                VIEW_COLUMNS,
                VIEW_LINES,
                ItemTable::inAlphabeticalOrder);
    }

    /** One action combines a pair, whichever of the two a command names first. */
    private static String inAlphabeticalOrder(String command) {
        return command.length() == 3 && command.charAt(1) > command.charAt(2)
                ? "C" + command.charAt(2) + command.charAt(1)
                : command;
    }

    private static <S> byte[] encode(Game<S, ?> game, S state) {
        Record described = game.describe(state);
        if (described instanceof HiddenAdventure.HiddenAdventureState seen) {
            byte[] table = encode(new Adventure.AdventureState(
                    seen.room(), seen.held(), seen.rooms(), seen.recipes(), seen.capacity()));
            seen.entered().forEach(room -> table[PLAYER_ROW + HELD + 1 + room] = 1);
            return table;
        }
        return encode((Adventure.AdventureState) described);
    }

    private static byte[] encode(Adventure.AdventureState seen) {
        byte[] table = new byte[PLAYER_ROW + COLUMNS];
        for (int place = 0; place <= HELD; place++) {
            for (char item : (place == HELD ? seen.held() : seen.rooms().get(place)).toCharArray()) {
                table[(item - 'A') * COLUMNS + place] = 1;
            }
        }
        for (String recipe : seen.recipes()) {
            for (int one = 0; one < 2; one++) {
                table[(recipe.charAt(one) - 'A') * COLUMNS + HELD + 1 + recipe.charAt(1 - one) - 'A'] =
                        (byte) (recipe.charAt(2) - 'A' + 1);
            }
        }
        table[PLAYER_ROW + seen.room()] = 1;
        table[PLAYER_ROW + HELD] = (byte) seen.capacity();
        return table;
    }
}
