package dev.yendor.adventure.world;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks one plan, and gathers its faults. */
final class WorldReader {
    private static final int MOST_FAULTS = 20;

    private final List<Fault> faults = new ArrayList<>();
    private final Map<Integer, Recipe> recipesByPair = new LinkedHashMap<>();
    private State start = State.EMPTY;

    World read(WorldPlan plan) {
        List<String> rooms = requireNonNullElse(plan.rooms(), List.of());
        if (rooms.size() != World.ROOMS) {
            fault("rooms", "bad-rooms", "a world has exactly 10 rooms, not " + rooms.size());
        }
        for (int room = 0; room < Math.min(rooms.size(), World.ROOMS); room++) {
            readRoom(room, rooms.get(room));
        }
        List<String> recipes = requireNonNullElse(plan.recipes(), List.of());
        for (int i = 0; i < recipes.size() && faults.size() < MOST_FAULTS; i++) {
            readRecipe("recipes[" + i + "]", recipes.get(i));
        }
        int capacity = requireNonNullElse(plan.capacity(), -1);
        if (capacity < 0 || capacity > Items.COUNT) {
            fault("capacity", "bad-capacity", "give a capacity from 0 to 26");
        }
        if (!faults.isEmpty()) {
            throw new BadInputException(faults);
        }
        return new World(start, List.copyOf(recipesByPair.values()), capacity);
    }

    private void readRoom(int room, @Nullable String text) {
        String field = "rooms[" + room + "]";
        int[] items = items(text, Items.COUNT + 1);
        if (items == null) {
            fault(field, "bad-item", "a room is a string of the letters A to Z, which may be empty");
            return;
        }
        for (int item : items) {
            int place = start.placeOf(item);
            if (place == State.NOWHERE) {
                start = start.move(1 << item, room);
            } else {
                fault(field, "duplicate-item", Items.letter(item) + " is already in room " + place);
            }
        }
    }

    private void readRecipe(String field, @Nullable String text) {
        int[] items = items(text, 4);
        if (items == null || items.length != 3) {
            fault(field, "bad-recipe", "a recipe is three letters, such as YZJ: Y and Z make J");
            return;
        }
        var recipe = new Recipe(items[0], items[1], items[2]);
        Recipe earlier = recipesByPair.putIfAbsent(recipe.ingredients(), recipe);
        if (earlier != null && earlier.product() != recipe.product()) {
            fault(field, "conflicting-recipes", recipe + " and " + earlier + " give one pair two products");
        }
        int place = start.placeOf(recipe.product());
        if (place != State.NOWHERE) {
            char product = Items.letter(recipe.product());
            fault(field, "product-placed", recipe + " makes " + product + ", which is already in room " + place);
        }
    }

    /** The first items that the text names, or null if one is not a letter. */
    private static int @Nullable [] items(@Nullable String text, int most) {
        if (text == null) {
            return null;
        }
        int[] items =
                Items.withoutSpaces(text).chars().limit(most).map(Items::named).toArray();
        return Arrays.stream(items).anyMatch(item -> item < 0) ? null : items;
    }

    private void fault(String field, String code, String message) {
        if (faults.size() < MOST_FAULTS) {
            faults.add(Fault.in(field, code, message));
        }
    }
}
