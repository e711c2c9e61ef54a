package dev.yendor.adventure.solver;

import dev.yendor.adventure.world.Items;
import dev.yendor.adventure.world.Recipe;
import dev.yendor.adventure.world.State;
import dev.yendor.adventure.world.World;
import java.util.Arrays;

/**
 * A lower bound on the commands still needed to win, found by working back from J.
 *
 * <p>To hold an item that lies in a room, the player must pick it up there, and so must first hold that room's key. To
 * hold one that does not exist, they must combine the ingredients of one of its recipes. Each such pick-up, combine and
 * room entry is a different command, and whatever does not fit in the hands by then must be dropped.
 */
final class Estimate {
    static final int DEAD_END = Integer.MAX_VALUE;

    /** Past this many ways to choose among shared recipes, a product counts as its one combine alone. */
    private static final int MOST_CHOICES = 48;

    private final int capacity;
    private final Recipe[] recipes;
    private final int[][] ingredientsOf = new int[Items.COUNT][];
    private final int oneOfAKind;

    Estimate(World world) {
        capacity = world.capacity();
        recipes = world.recipes().stream()
                .filter(recipe ->
                        capacity >= 2 && Integer.bitCount(recipe.ingredients() & ~(1 << recipe.product())) == 2)
                .toArray(Recipe[]::new);
        Arrays.setAll(
                ingredientsOf,
                item -> Arrays.stream(recipes)
                        .filter(recipe -> recipe.product() == item)
                        .mapToInt(Recipe::ingredients)
                        .toArray());
        oneOfAKind = oneOfAKind();
    }

    int of(State state) {
        if (state.won()) {
            return 0;
        }
        int obtainable = obtainable(state);
        if (!Items.has(obtainable, World.GOAL)) {
            return DEAD_END;
        }
        return new Debt(state, obtainable).settle(1 << World.GOAL, 0, 0, 0, 1);
    }

    /** The items that, once used up, can never be made again. */
    private int oneOfAKind() {
        int found = 0;
        for (int before = -1; found != before; ) {
            before = found;
            for (int item = 0; item < Items.COUNT; item++) {
                int[] ways = ingredientsOf[item];
                if (ways.length == 0 || ways.length == 1 && (ways[0] & found) != 0) {
                    found |= 1 << item;
                }
            }
        }
        return found;
    }

    /** What could be held if hands had no limit and nothing were used up. */
    private int obtainable(State state) {
        if (capacity == 0) {
            return 0;
        }
        int missing = state.itemsAt(State.NOWHERE);
        int found = state.held() | state.itemsAt(state.room());
        int opened = 0;
        for (int before = 0; found != before; ) {
            before = found;
            for (int keys = found & Items.KEYS & ~opened; keys != 0; keys &= keys - 1) {
                found |= state.itemsAt(Items.first(keys));
            }
            opened = before;
            for (Recipe recipe : recipes) {
                if ((recipe.ingredients() & ~found) == 0) {
                    found |= missing & 1 << recipe.product();
                }
            }
        }
        return found;
    }

    private final class Debt {
        private final State state;
        private final int obtainable;

        Debt(State state, int obtainable) {
            this.state = state;
            this.obtainable = obtainable;
        }

        /**
         * The least cost of holding each wanted item at some time.
         *
         * @param traced the wanted items whose own needs are already counted
         * @param rooms those that must be entered
         * @param spent the ingredients of the recipes chosen so far
         * @param choices how many sibling calls there are
         */
        int settle(int wanted, int traced, int rooms, int spent, int choices) {
            while (wanted != traced) {
                int item = Items.first(wanted & ~traced);
                traced |= 1 << item;
                int place = state.placeOf(item);
                if (place < World.ROOMS && place != state.room()) {
                    rooms |= 1 << place;
                    wanted |= 1 << place;
                } else if (place == State.NOWHERE && choices * ingredientsOf[item].length <= MOST_CHOICES) {
                    int least = DEAD_END;
                    int siblings = choices * ingredientsOf[item].length;
                    for (int pair : ingredientsOf[item]) {
                        if ((pair & ~obtainable) == 0 && (pair & spent & oneOfAKind) == 0) {
                            least = Math.min(least, settle(wanted | pair, traced, rooms, spent | pair, siblings));
                        }
                    }
                    return least;
                }
            }
            int held = state.held();
            int combines = Integer.bitCount(wanted & state.itemsAt(State.NOWHERE));
            int pickUps = Integer.bitCount(wanted & ~held) - combines;
            // After the last pick-up the hands hold at most the capacity, and if J is to be made, that is still to
            // come.
            int earlierCombines = Math.max(0, combines - (state.placeOf(World.GOAL) == State.NOWHERE ? 1 : 0));
            int drops = Math.max(0, Integer.bitCount(held) + pickUps - earlierCombines - capacity);
            return pickUps + combines + drops + Integer.bitCount(rooms | 1 << World.GOAL);
        }
    }
}
