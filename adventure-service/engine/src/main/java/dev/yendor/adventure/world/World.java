package dev.yendor.adventure.world;

import dev.yendor.adventure.world.Command.Combine;
import dev.yendor.adventure.world.Command.Drop;
import dev.yendor.adventure.world.Command.Go;
import dev.yendor.adventure.world.Command.PickUp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A valid world, and the rules of play in it. {@link WorldPlan#check} makes one. */
public final class World {
    public static final int ROOMS = 10;

    /** The room that wins, and so also the item that opens it. */
    public static final int GOAL = 9;

    private final State start;
    private final List<Recipe> recipes;
    private final int capacity;
    private final byte[] products = new byte[Items.COUNT * Items.COUNT];

    World(State start, List<Recipe> recipes, int capacity) {
        this.start = start;
        this.recipes = List.copyOf(recipes);
        this.capacity = capacity;
        Arrays.fill(products, (byte) -1);
        for (Recipe recipe : recipes) {
            products[recipe.first() * Items.COUNT + recipe.second()] = (byte) recipe.product();
            products[recipe.second() * Items.COUNT + recipe.first()] = (byte) recipe.product();
        }
    }

    public State start() {
        return start;
    }

    /** No two join the same pair. */
    public List<Recipe> recipes() {
        return recipes;
    }

    public int capacity() {
        return capacity;
    }

    public WorldPlan plan() {
        return new WorldPlan(
                IntStream.range(0, ROOMS)
                        .mapToObj(room -> Items.letters(start.itemsAt(room)))
                        .toList(),
                recipes.stream().map(Recipe::toString).toList(),
                capacity);
    }

    /** What two items make, or -1. */
    public int product(Combine pair) {
        return products[pair.first() * Items.COUNT + pair.second()];
    }

    /** Why the command is impossible, or null if it is possible. */
    public @Nullable String obstacle(State state, Command command) {
        int held = state.held();
        if (command instanceof PickUp pick) {
            if (state.placeOf(pick.item()) != state.room()) {
                return (Items.has(held, pick.item()) ? Reason.ALREADY_HELD : Reason.NOT_HERE).about(pick.item());
            }
            return Integer.bitCount(held) < capacity ? null : Reason.NO_SPACE.about(pick.item());
        }
        if (command instanceof Drop drop) {
            return Items.has(held, drop.item()) ? null : Reason.NOT_HELD.about(drop.item());
        }
        if (command instanceof Go go) {
            if (go.room() == state.room()) {
                return "you are already in that room";
            }
            return Items.has(held, go.room()) ? null : Reason.LOCKED.about(go.room());
        }
        var pair = (Combine) command;
        if (pair.first() == pair.second()) {
            return "an item cannot be combined with itself";
        }
        if (!Items.has(held, pair.first()) || !Items.has(held, pair.second())) {
            return Reason.NOT_HELD.about(Items.has(held, pair.first()) ? pair.second() : pair.first());
        }
        int product = product(pair);
        if (product < 0) {
            return "no recipe joins those two";
        }
        return state.placeOf(product) == State.NOWHERE ? null : Reason.EXISTS.about(product);
    }

    /** The state after a command that has no {@link #obstacle}. */
    public State after(State state, Command command) {
        if (command instanceof PickUp pick) {
            return state.move(1 << pick.item(), State.HAND);
        }
        if (command instanceof Drop drop) {
            return state.move(1 << drop.item(), state.room());
        }
        if (command instanceof Go go) {
            return state.enter(go.room());
        }
        var pair = (Combine) command;
        return state.move(1 << pair.first() | 1 << pair.second(), State.NOWHERE).move(1 << product(pair), State.HAND);
    }

    /** Every command that has no obstacle, with each pair to combine in one order only. */
    public List<Command> possibleCommands(State state) {
        List<Command> commands = new ArrayList<>();
        int held = state.held();
        if (Integer.bitCount(held) < capacity) {
            for (int rest = state.itemsAt(state.room()); rest != 0; rest &= rest - 1) {
                commands.add(new PickUp(Items.first(rest)));
            }
        }
        for (int rest = held; rest != 0; rest &= rest - 1) {
            commands.add(new Drop(Items.first(rest)));
        }
        for (Recipe recipe : recipes) {
            if (Integer.bitCount(held & recipe.ingredients()) == 2
                    && state.placeOf(recipe.product()) == State.NOWHERE) {
                commands.add(new Combine(recipe.first(), recipe.second()));
            }
        }
        for (int rest = held & Items.KEYS & ~(1 << state.room()); rest != 0; rest &= rest - 1) {
            commands.add(new Go(Items.first(rest)));
        }
        return commands;
    }

    /** Each message is made once for every item, so that judging builds no text. */
    private enum Reason {
        ALREADY_HELD("%c is already in your hands"),
        NOT_HERE("%c is not in this room"),
        NO_SPACE("your hands are too full to take %c"),
        NOT_HELD("you are not holding %c"),
        LOCKED("room %2$d needs its key, %1$c, in your hands"),
        EXISTS("that would make %c, which already exists");

        private final List<String> messages;

        Reason(String format) {
            messages = IntStream.range(0, Items.COUNT)
                    .mapToObj(item -> String.format(Locale.ROOT, format, Items.letter(item), item))
                    .toList();
        }

        String about(int item) {
            return messages.get(item);
        }
    }
}
