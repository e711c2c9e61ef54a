package dev.yendor.adventure.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.adventure.Worlds;
import dev.yendor.adventure.world.Command;
import dev.yendor.adventure.world.State;
import dev.yendor.adventure.world.World;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.contracts.random.SplitMix64;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SolverTest {
    @Property(seed = "2", tries = 1500)
    void itAgreesWithBruteForceFromAnyStateOfASmallWorld(@ForAll long seed) {
        var random = new SplitMix64(seed);
        World world = smallWorld(random);
        State state = world.start();
        for (int i = random.nextInt(3) * 3;
                i > 0 && !world.possibleCommands(state).isEmpty();
                i--) {
            state = world.after(state, random.pick(world.possibleCommands(state)));
        }

        Solution solution = new Solver(world, Solver.DEFAULT_LIMIT).solve(state);

        assertThat(solution.length())
                .as("%s from %s", world.plan(), state.save())
                .isEqualTo(bruteForce(world, state));
        for (String command : solution.commands()) {
            assertThat(world.obstacle(state, Command.parse(command))).isNull();
            state = world.after(state, Command.parse(command));
        }
        assertThat(state.won()).isEqualTo(solution.outcome() != Solution.Outcome.UNWINNABLE);
    }

    @Test
    void anIngredientWantedTwiceIsADeadEndWithoutSearch() {
        World world = Worlds.of("ABCDKLMNOPQXYZ", 5, "XYV", "XZW", "VWJ");

        assertThat(new Solver(world, 1).solve(world.start())).isEqualTo(Solution.UNWINNABLE);
    }

    @Test
    void runningOutOfStatesIsNeverCalledUnwinnable() {
        World world = Worlds.of("BW/UV", 2, "BUR", "WVS", "RSJ");

        assertThat(new Solver(world, 5).solve(world.start())).isEqualTo(Solution.LIMIT);
    }

    @Test
    void aSupervisorCanStopALongSearch() {
        // J needs two of X, and there is only one P to make it from. The estimate cannot see that.
        World world = Worlds.of("ABCDEFGHI/PQ/R/YZ", 5, "PQX", "PRX", "XYV", "XZW", "VWJ");
        Supervisor stingy = moreBytes -> {
            throw new CancellationException();
        };

        assertThatThrownBy(() -> new Solver(world, Solver.DEFAULT_LIMIT).solve(world.start(), stingy))
                .isInstanceOf(CancellationException.class);
    }

    /** Three rooms, tight hands, and recipes that may share a product, form a cycle or use up a key. */
    private static World smallWorld(SplitMix64 random) {
        List<String> items = new ArrayList<>(List.of("ABCJWXYZ".split("")));
        random.shuffle(items);
        int products = random.between(0, 3);
        String[] rooms = {"", "", ""};
        items.subList(products, items.size()).forEach(item -> rooms[random.pick(List.of(0, 0, 1, 2))] += item);
        Map<Set<String>, String> recipes = new LinkedHashMap<>();
        for (int i = products == 0 ? 0 : products + random.nextInt(4); i > 0; i--) {
            List<String> pair = List.of(random.pick(items), random.pick(items));
            recipes.put(Set.copyOf(pair), String.join("", pair) + items.get(i % products));
        }
        return Worlds.of(
                String.join("/", rooms), random.between(1, 3), recipes.values().toArray(String[]::new));
    }

    private static Integer bruteForce(World world, State start) {
        Set<State> seen = new HashSet<>(Set.of(start));
        List<State> frontier = List.of(start);
        for (int length = 0; !frontier.isEmpty(); length++) {
            if (frontier.stream().anyMatch(State::won)) {
                return length;
            }
            frontier = frontier.stream()
                    .flatMap(
                            state -> world.possibleCommands(state).stream().map(command -> world.after(state, command)))
                    .filter(seen::add)
                    .toList();
        }
        return null;
    }
}
