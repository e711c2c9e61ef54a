package dev.yendor.adventure.solver;

import dev.yendor.adventure.world.Command;
import dev.yendor.adventure.world.Command.Combine;
import dev.yendor.adventure.world.Command.PickUp;
import dev.yendor.adventure.world.Items;
import dev.yendor.adventure.world.Recipe;
import dev.yendor.adventure.world.State;
import dev.yendor.adventure.world.World;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.game.Supervisor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A* over the states of one world. Not for use by two threads at once. */
public final class Solver {
    /** A few seconds of search. */
    public static final int DEFAULT_LIMIT = 1_000_000;

    /** The most heap that each state of the limit can take. */
    public static final int BYTES_PER_STATE = 160;

    /** The first so many states take too little memory to ask for. */
    private static final int STATES_PER_ALLOWANCE = 8192;

    private final World world;
    private final int limit;
    private final Estimate estimate;
    private final int useful;
    private int statesSeen;

    /** @param limit how many different states a search may look at */
    public Solver(World world, int limit) {
        this.world = world;
        this.limit = limit;
        this.estimate = new Estimate(world);
        this.useful = useful(world.recipes());
    }

    public Solution solve(State from) {
        return solve(from, Supervisor.NONE);
    }

    public Solution solve(State from, Supervisor supervisor) {
        var first = new Node(from, null, null, 0, estimate.of(from));
        Map<State, Node> best = new HashMap<>(Map.of(from, first));
        Queue<Node> open = new PriorityQueue<>();
        if (first.remaining != Estimate.DEAD_END) {
            open.add(first);
        }
        statesSeen = 1;
        int allowed = STATES_PER_ALLOWANCE;
        for (Node node = open.poll(); node != null; node = open.poll()) {
            if (node.state.won()) {
                return Solution.of(node.commands());
            }
            if (statesSeen >= limit) {
                return Solution.LIMIT;
            }
            if (statesSeen >= allowed) {
                supervisor.allow((long) STATES_PER_ALLOWANCE * BYTES_PER_STATE);
                allowed += STATES_PER_ALLOWANCE;
            }
            if (best.get(node.state) == node) {
                expand(node, best, open);
            }
        }
        return Solution.UNWINNABLE;
    }

    /** A number of commands that no win from the state can go below, found without a search; infinity at a dead end. */
    public double lowerBound(State state) {
        int commands = estimate.of(state);
        return commands == Estimate.DEAD_END ? Double.POSITIVE_INFINITY : commands;
    }

    /** How many states the latest search looked at, expanded or not. */
    public int statesSeen() {
        return statesSeen;
    }

    private void expand(Node node, Map<State, Node> best, Queue<Node> open) {
        for (Command command : world.possibleCommands(node.state)) {
            if (isPointless(command)) {
                continue;
            }
            State next = world.after(node.state, command);
            // Where a useless item lies makes no difference, so such states are one.
            next = next.move(~useful & next.itemsAt(next.room()), State.NOWHERE);
            Node known = best.get(next);
            // The estimate never overshoots, but it can fall by more than one, so a state may have to be opened again.
            if (known == null || known.remaining != Estimate.DEAD_END && known.taken > node.taken + 1) {
                int remaining = known == null ? estimate.of(next) : known.remaining;
                var child = new Node(next, node, command, node.taken + 1, remaining);
                best.put(next, child);
                statesSeen++;
                if (remaining != Estimate.DEAD_END) {
                    open.add(child);
                }
            }
        }
    }

    /** Making a useless item frees one hand, but so does a drop, which keeps the ingredients. */
    private boolean isPointless(Command command) {
        return command instanceof PickUp pick && !Items.has(useful, pick.item())
                || command instanceof Combine pair && !Items.has(useful, world.product(pair));
    }

    /**
     * The items that a shortest win might touch: every key, since even an empty room can serve as a store, and what
     * goes into them. Where recipes share a product, it can pay to destroy that product so as to make it again
     * elsewhere, and then any item in a recipe might help.
     */
    private static int useful(List<Recipe> recipes) {
        boolean shared = recipes.stream().map(Recipe::product).distinct().count() < recipes.size();
        int found = Items.KEYS;
        for (int before = 0; found != before; ) {
            before = found;
            for (Recipe recipe : recipes) {
                if (shared || Items.has(found, recipe.product())) {
                    found |= recipe.ingredients() | 1 << recipe.product();
                }
            }
        }
        return found;
    }

    private record Node(
            State state, @Nullable Node parent, @Nullable Command command, int taken, int remaining)
            implements Comparable<Node> {

        /** Among equally promising nodes, the one nearest the win comes first. */
        @Override
        public int compareTo(Node other) {
            int byTotal = Integer.compare(taken + remaining, other.taken + other.remaining);
            return byTotal != 0 ? byTotal : compareTies(other);
        }

        /** The order is total, so that the answer does not depend on how a JDK's queue breaks ties. */
        private int compareTies(Node other) {
            if (remaining != other.remaining) {
                return Integer.compare(remaining, other.remaining);
            }
            if (state.lowBits() != other.state.lowBits()) {
                return Long.compare(state.lowBits(), other.state.lowBits());
            }
            int byPlaces = Long.compare(state.highBits(), other.state.highBits());
            return byPlaces != 0 ? byPlaces : Integer.compare(state.room(), other.state.room());
        }

        List<Command> commands() {
            Deque<Command> commands = new ArrayDeque<>();
            for (Node node = this; node != null && node.command != null; node = node.parent) {
                commands.addFirst(node.command);
            }
            return List.copyOf(commands);
        }
    }
}
