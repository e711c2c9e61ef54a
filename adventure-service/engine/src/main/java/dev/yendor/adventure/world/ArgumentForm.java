package dev.yendor.adventure.world;

import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.ArrayList;
import java.util.List;

/** A world and commands as a program's arguments: ten rooms, the number of recipes, those, the capacity, commands. */
public record ArgumentForm(World world, List<String> commands) {

    /** @throws BadInputException if the world is cut short or invalid */
    public static ArgumentForm parse(List<String> args) {
        int recipes = number(args, World.ROOMS, "the number of recipes");
        int capacityAt = World.ROOMS + 1 + recipes;
        int capacity = number(args, capacityAt, "the capacity");
        var plan = new WorldPlan(args.subList(0, World.ROOMS), args.subList(World.ROOMS + 1, capacityAt), capacity);
        return new ArgumentForm(plan.check(), args.subList(capacityAt + 1, args.size()));
    }

    public static List<String> of(World world) {
        WorldPlan plan = world.plan();
        List<String> args = new ArrayList<>(requireNonNull(plan.rooms()));
        args.add(String.valueOf(world.recipes().size()));
        args.addAll(requireNonNull(plan.recipes()));
        args.add(String.valueOf(world.capacity()));
        return args;
    }

    private static int number(List<String> args, int index, String meaning) {
        if (index < args.size() && args.get(index).strip().matches("\\d{1,9}")) {
            return Integer.parseInt(args.get(index).strip());
        }
        String found = index < args.size() ? "it is '" + args.get(index) + "'" : "there are only " + args.size();
        throw new BadInputException(
                Fault.of(
                        "bad-arguments",
                        "argument " + (index + 1) + " must be " + meaning + ", but " + found
                                + ". Give ten rooms ('' for an empty one), the number of recipes, the recipes and the capacity"));
    }
}
