package dev.yendor.adventure.generator;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.adventure.world.Items;
import dev.yendor.adventure.world.Recipe;
import dev.yendor.adventure.world.World;
import dev.yendor.adventure.world.WorldPlan;
import dev.yendor.contracts.random.SplitMix64;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One try at a world: a chain of locked rooms, in which each key is found, or made from things found, in the rooms
 * before it. Tight hands can still make it unwinnable, which the solver finds out.
 */
final class Sketch {
    private static final int SIDE_ROOMS = 8;
    private static final int MOST_RECIPES = 8;
    static final int LARGEST = SIDE_ROOMS + MOST_RECIPES;

    private final SplitMix64 random;
    private final Wish wish;
    private final int[] contents = new int[World.ROOMS];
    private final List<Recipe> recipes = new ArrayList<>();
    private final Deque<Integer> spareLetters = new ArrayDeque<>();

    /** An item that is still to be placed or given a recipe, {@code depth} recipes below the key that needs it. */
    private record Need(int item, int link, int depth) {}

    Sketch(SplitMix64 random, Wish wish) {
        this.random = random;
        this.wish = wish;
    }

    /** @param size about how many rooms and recipes the win should need, together */
    World draw(int size) {
        int leastDepth = requireNonNullElse(wish.recipeDepth(), 0);
        // With room for two items, no chain takes exactly five commands.
        int leastCapacity = wish.longest() <= 5 && leastDepth == 0 ? 1 : 2;
        int capacity = requireNonNullElse(wish.capacity(), random.between(leastCapacity, 4));
        int decoys = requireNonNullElse(wish.decoys(), 3);
        int mostDepth = requireNonNullElse(wish.recipeDepth(), capacity < 2 ? 0 : 3);
        int wantedRecipes = mostDepth == 0 ? 0 : Math.max(leastDepth, random.between(size / 3, (2 * size + 1) / 3));
        // A room takes one letter, a recipe two and a decoy one; A and J are taken.
        int letters = Items.COUNT - 2 - decoys;
        int rooms = Math.max(0, Math.min(Math.min(size - wantedRecipes, SIDE_ROOMS), letters - 2 * leastDepth));

        List<Integer> sideRooms = shuffled(1, World.GOAL);
        List<Integer> chain = new ArrayList<>(List.of(0));
        chain.addAll(sideRooms.subList(0, rooms));
        chain.add(World.GOAL);
        spareLetters.addAll(shuffled(World.ROOMS, Items.COUNT));
        spareLetters.addAll(sideRooms.subList(rooms, SIDE_ROOMS));

        List<Need> needs = new ArrayList<>();
        for (int link = 1; link < chain.size(); link++) {
            needs.add(new Need(chain.get(link), link, 0));
        }
        addRecipes(needs, Math.min(wantedRecipes, Math.max(leastDepth, (letters - rooms) / 2)), leastDepth, mostDepth);
        place(needs, chain);
        addDecoys(decoys, needs, chain);
        return new WorldPlan(
                        Arrays.stream(contents).mapToObj(Items::letters).toList(),
                        recipes.stream().map(Recipe::toString).sorted().toList(),
                        capacity)
                .check();
    }

    private void addRecipes(List<Need> needs, int count, int leastDepth, int mostDepth) {
        for (int made = 0; made < count; made++) {
            int chainDepth = made < leastDepth ? made : -1;
            List<Need> open = needs.stream()
                    .filter(need -> chainDepth >= 0 ? need.depth == chainDepth : need.depth < mostDepth)
                    .toList();
            if (open.isEmpty()) {
                return;
            }
            Need product = random.pick(open);
            var recipe = new Recipe(spareLetters.pop(), spareLetters.pop(), product.item);
            recipes.add(recipe);
            needs.remove(product);
            needs.add(new Need(recipe.first(), product.link, product.depth + 1));
            needs.add(new Need(recipe.second(), product.link, product.depth + 1));
        }
    }

    /** One part of each key goes in the room just before it, so that no room of the chain can be skipped. */
    private void place(List<Need> needs, List<Integer> chain) {
        random.shuffle(needs);
        var anchored = new BitSet();
        for (Need need : needs) {
            int link = anchored.get(need.link) ? random.nextInt(need.link) : need.link - 1;
            anchored.set(need.link);
            contents[chain.get(link)] |= 1 << need.item;
        }
        if (chain.size() > 2) {
            // A, the way back to the first room.
            contents[chain.get(random.nextInt(chain.size() - 1))] |= 1;
        }
    }

    /** Decoys alternate: a useless item, then a recipe that wastes a needed item on it. */
    private void addDecoys(int count, List<Need> needs, List<Integer> chain) {
        int bait = 0;
        for (int i = 0; i < count && !spareLetters.isEmpty(); i++) {
            if (i % 2 == 0) {
                bait = spareLetters.pop();
                contents[chain.get(random.nextInt(chain.size() - 1))] |= 1 << bait;
            } else {
                recipes.add(new Recipe(bait, random.pick(needs).item, spareLetters.pop()));
            }
        }
    }

    private List<Integer> shuffled(int from, int until) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(from, until).boxed().toList());
        random.shuffle(numbers);
        return numbers;
    }
}
