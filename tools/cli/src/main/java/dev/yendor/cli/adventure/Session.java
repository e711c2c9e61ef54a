package dev.yendor.cli.adventure;

import dev.yendor.adventure.world.Command;
import dev.yendor.cli.player.Player;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.game.Turn;
import dev.yendor.contracts.input.BadInputException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** One sitting at an adventure, with hints and undo. */
final class Session<S> {
    private static final String HELP = "take X, drop X, combine X Y, go 3 (or PX, DX, CXY, G3); hint (?), undo, quit";
    private static final int MOST_UNDOS = 10_000;

    private final Game<S, Command> adventure;
    private final Deque<S> earlier = new ArrayDeque<>();
    private S state;
    private int turns;

    Session(Game<S, Command> adventure, List<String> opening) {
        this.adventure = adventure;
        this.state = adventure.start();
        adventure.parseAll(opening).forEach(command -> take(command.toString()));
    }

    /** Returns the exit status: 0 for a win. */
    int play(Player player, String greeting) throws IOException {
        String status = greeting;
        while (!adventure.won(state)) {
            player.show(adventure.view(state) + "\n" + status + "\n" + (player.isPerson() ? HELP + "\n" : ""));
            String line = player.line();
            String word = line == null ? "quit" : line.strip().toLowerCase(Locale.ROOT);
            if (word.equals("quit") || word.equals("q")) {
                return 1;
            }
            status = switch (word) {
                case "", "help" -> greeting + " " + adventure.legalNow(state);
                case "hint", "?" -> hint();
                case "undo" -> undo();
                default -> take(word);
            };
        }
        Integer optimal = adventure.solve(adventure.start()).length();
        player.show(adventure.view(state) + "\nYou won in " + turns + " turns"
                + (optimal == null ? "" : "; the shortest win takes " + optimal) + ".\n");
        return 0;
    }

    private String take(String text) {
        try {
            var command = adventure.parse(text);
            Turn<S> turn = adventure.play(state, command);
            earlier.push(state);
            if (earlier.size() > MOST_UNDOS) {
                earlier.removeLast();
            }
            state = turn.state();
            turns++;
            return "Turn " + turns + ": " + command
                    + (turn.applied() ? "." : " did not apply: " + turn.refusal() + ".");
        } catch (BadInputException malformed) {
            return malformed.getMessage() + ". " + adventure.legalNow(state);
        }
    }

    private String hint() {
        Solution solution = adventure.solve(state);
        return solution.commands().isEmpty()
                ? SolveCommand.inWords(solution)
                : "Hint: " + solution.commands().get(0) + ", the first of " + solution.length() + " commands.";
    }

    private String undo() {
        if (earlier.isEmpty()) {
            return "There is nothing to undo.";
        }
        state = earlier.pop();
        return "Back to turn " + --turns + ".";
    }
}
