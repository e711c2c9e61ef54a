package dev.yendor.intcode.scaffold;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.intcode.program.Program;
import dev.yendor.intcode.vm.Budget;
import dev.yendor.intcode.vm.Host;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Overflow;
import dev.yendor.intcode.vm.Run;
import dev.yendor.intcode.vm.Status;
import dev.yendor.intcode.vm.Trap;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An Intcode program that speaks the camera's and the robot's protocol. Its runs share one budget. */
public final class RobotProgram {
    private static final int AWAKE = 2;
    private static final Pattern PROMPT = Pattern.compile("Main:|Function [ABC]:|Continuous video feed\\?");
    private static final int LONGEST_MESSAGE = 500;

    private final Program program;
    private final Host host;
    private Budget budget;

    /**
     * What the program said after it was given routines.
     *
     * @param dust its last value, if that was no character
     * @param message whatever it printed besides views and prompts, or how it ended if not with dust
     * @param frames the views after the first
     */
    record Reply(@Nullable Long dust, @Nullable String message, List<String> frames) {}

    public RobotProgram(Program program, Host host, Budget budget) {
        this.program = program;
        this.host = host;
        this.budget = budget;
    }

    /** @throws BadInputException if the program does not print a view */
    public Scaffold look() {
        Run run = run(Machine.load(program, Overflow.WRAP, host));
        String text = run.text().stripLeading();
        int end = text.indexOf("\n\n");
        if (!Scaffold.looksLikeView(text) || end < 0 && run.status() != Status.HALTED) {
            throw new BadInputException(Fault.of("no-view", "the program printed no camera view: " + ending(run)));
        }
        try {
            return Scaffold.parse(end < 0 ? text : text.substring(0, end));
        } catch (BadInputException refusal) {
            throw new BadInputException(
                    Fault.of("no-view", "in the view that the program printed, " + refusal.getMessage()));
        }
    }

    Reply drive(Routines routines, boolean video) {
        Machine machine = Machine.load(program, Overflow.WRAP, host);
        machine.write(0, AWAKE);
        machine.feed(routines.main() + "\n" + String.join("\n", routines.functions()) + (video ? "\ny\n" : "\nn\n"));
        Run run = run(machine);
        long[] output = run.output();
        boolean dusty =
                run.status() == Status.HALTED && output.length > 0 && output[output.length - 1] > Byte.MAX_VALUE;

        var views = new ArrayList<String>();
        var view = new StringBuilder();
        var words = new StringBuilder();
        (run.text() + "\n\n").lines().forEach(line -> {
            if (!line.isEmpty() && line.chars().allMatch(Scaffold::isViewCharacter)) {
                view.append(line).append('\n');
                return;
            }
            if (!view.isEmpty()) {
                views.add(view.toString());
                view.setLength(0);
            }
            if (!line.isBlank() && !PROMPT.matcher(line.strip()).matches()) {
                words.append(words.isEmpty() ? "" : " ").append(line.strip());
            }
        });
        String said = words.substring(0, Math.min(words.length(), LONGEST_MESSAGE));
        return new Reply(
                dusty ? output[output.length - 1] : null,
                !said.isEmpty() ? said : dusty ? null : "the program reported no dust: " + ending(run),
                List.copyOf(views.subList(Math.min(1, views.size()), views.size())));
    }

    private Run run(Machine machine) {
        Run run = machine.run(budget);
        budget = budget.minus(run);
        return run;
    }

    private static String ending(Run run) {
        Trap trap = run.trap();
        return "it stopped with the status " + run.status() + " after " + run.steps() + " steps"
                + (trap == null ? "" : " (at address " + trap.address() + ", " + trap.message() + ")");
    }
}
