package dev.yendor.cli.adventure;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.solver.Solver;
import dev.yendor.adventure.world.ArgumentForm;
import dev.yendor.adventure.world.State;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code yendor adventure solve}. */
@Command(
        name = "solve",
        description = "Print a shortest win. Exits 1 if there is none, or if the search reaches its limit.",
        footer = "%nExample: yendor adventure generate --seed 7 | yendor adventure solve -")
final class SolveCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "WORLD",
            arity = "1..*",
            description = WorldArguments.DESCRIPTION + " Commands after it are played first.")
    List<String> args = List.of();

    @Option(names = "--max-states", paramLabel = "N", description = "The search's limit (default: ${DEFAULT-VALUE}).")
    int maxStates = Solver.DEFAULT_LIMIT;

    @Option(names = "--json", description = "Print {\"outcome\", \"commands\"}.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        long most = Runtime.getRuntime().maxMemory() / Solver.BYTES_PER_STATE;
        if (maxStates < 1 || maxStates > most) {
            throw new BadInputException(
                    Fault.in("--max-states", "out-of-range", "must be from 1 to " + most + ", which fill the memory"));
        }
        ArgumentForm form = WorldArguments.read(args);
        var adventure = new Adventure(form.world(), maxStates);
        State state = adventure.start();
        for (var command : adventure.parseAll(form.commands())) {
            state = adventure.play(state, command).state();
        }
        Solution solution = adventure.solve(state);
        System.out.println(json ? WorldArguments.json(solution) : inWords(solution));
        return solution.outcome() == Solution.Outcome.SOLVED ? 0 : 1;
    }

    static String inWords(Solution solution) {
        return switch (solution.outcome()) {
            case SOLVED -> String.join(" ", solution.commands());
            case UNWINNABLE -> "Unwinnable: no commands reach room 9.";
            case LIMIT -> "Unknown: the search reached its limit of states.";
        };
    }
}
