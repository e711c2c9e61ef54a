package dev.yendor.games;

import dev.yendor.contracts.game.Encoding;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.game.OptionValues;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.contracts.game.Turn;
import dev.yendor.contracts.stage.Stage;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The smallest game there is: add numbers up to a target, without passing it. The state is the sum. */
record Tally(int target) implements Game<Integer, Integer> {
    record Seen(int sum) {}

    @Override
    public String name() {
        return "tally";
    }

    /** With a zero byte and a letter beyond ASCII, which must survive storage. */
    @Override
    public String setup() {
        return "\0é" + target;
    }

    static final GameType TYPE = new GameType() {
        @Override
        public String name() {
            return "tally";
        }

        @Override
        public String rules() {
            return "Add digits up to the target.";
        }

        @Override
        public Tally deal(long seed, OptionValues options, int version, Supervisor supervisor) {
            return new Tally((int) seed);
        }

        @Override
        public Tally restore(String setup) {
            return new Tally(Integer.parseInt(setup.replace("\0é", "")));
        }

        @Override
        public Optional<Encoding> encoding(OptionValues options) {
            return Optional.empty();
        }
    };

    @Override
    public Integer start() {
        return 0;
    }

    @Override
    public Integer parse(String command) {
        if (!command.matches("\\d")) {
            throw Game.notACommand(command, "a digit");
        }
        return Integer.valueOf(command);
    }

    @Override
    public Turn<Integer> play(Integer sum, Integer added) {
        return sum + added > target ? new Turn<>(sum, "too much") : Turn.to(sum + added);
    }

    @Override
    public boolean won(Integer sum) {
        return sum == target;
    }

    @Override
    public List<Integer> legalCommands(Integer sum) {
        return IntStream.rangeClosed(1, Math.min(9, target - sum)).boxed().toList();
    }

    @Override
    public String view(Integer sum) {
        return sum + "\n";
    }

    @Override
    public Seen describe(Integer sum) {
        return new Seen(sum);
    }

    @Override
    public Solution solve(Integer sum) {
        return Solution.of(IntStream.iterate(target - sum, left -> left > 0, left -> left - 9)
                .mapToObj(left -> Math.min(9, left))
                .toList());
    }

    /** A kilobyte for each command, so that a long game has to be thinned. */
    @Override
    public Stage stage(Integer sum, List<Integer> commands) {
        return new Stage("from " + sum, Collections.nCopies(commands.size(), "#".repeat(1000)), List.of(), List.of());
    }

    @Override
    public String save(Integer sum) {
        return sum.toString();
    }

    @Override
    public Integer restore(String saved) {
        return Integer.valueOf(saved);
    }
}
