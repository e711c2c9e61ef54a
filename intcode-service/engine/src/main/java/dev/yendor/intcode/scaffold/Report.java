package dev.yendor.intcode.scaffold;

import dev.yendor.contracts.stage.Stage;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * All that is known about a scaffold: the reply of the server, and of the command line's {@code --json}.
 *
 * @param reason why the outcome is not {@code solved}
 * @param route every turn and move, in order
 * @param functions by name
 * @param calls the cells that each call of the main routine enters
 * @param fall where the robot left the scaffold
 * @param missed the scaffold that it did not visit
 * @param dust the program's answer, given only for routines that the simulation has proved
 * @param message what the program said, if it did not simply answer
 * @param frames the video feed, if it was asked for
 */
public record Report(
        String view,
        List<Cell> intersections,
        long alignment,
        Outcome outcome,
        @Nullable String reason,
        @Nullable String route,
        @Nullable String main,
        @Nullable Map<String, String> functions,
        @Nullable List<Ride.Call> calls,
        @Nullable Cell fall,
        @Nullable List<Cell> missed,
        @Nullable Long dust,
        @Nullable String message,
        @Nullable List<String> frames,
        Stage stage) {

    /**
     * What to do with a scaffold.
     *
     * @param routines to try these instead of solving
     * @param video whether to turn the program's feed on
     * @param work the solver's limit
     */
    public record Task(@Nullable Routines routines, boolean video, long work, BooleanSupplier abandoned) {
        public static final Task SOLVE = new Task(null, false, Solver.DEFAULT_WORK);

        public Task(@Nullable Routines routines, boolean video, long work) {
            this(routines, video, work, () -> false);
        }
    }

    public static Report on(Scaffold scaffold, Task task) {
        return on(scaffold, null, task);
    }

    public static Report on(RobotProgram program, Task task) {
        return on(program.look(), program, task);
    }

    /** @param program the one that showed this scaffold, if there is one */
    public static Report on(Scaffold scaffold, @Nullable RobotProgram program, Task task) {
        Solver.Answer answer = task.routines == null
                ? Solver.solve(scaffold, task.work, task.abandoned)
                : new Solver.Found(task.routines);
        if (answer instanceof Solver.NotFound none) {
            return new Report(
                    scaffold.toString(),
                    scaffold.intersections(),
                    scaffold.alignment(),
                    none.outcome(),
                    none.reason(),
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    RideStage.of(scaffold, List.of()));
        }
        Routines routines = ((Solver.Found) answer).routines();
        Ride ride = Ride.of(scaffold, routines);
        var reply = program != null && (ride.isComplete() || task.video)
                ? program.drive(routines, task.video)
                : new RobotProgram.Reply(null, null, List.of());
        var functions = new LinkedHashMap<String, String>();
        Routines.NAMES.forEach(name -> functions.put(name, routines.functions().get(functions.size())));
        return new Report(
                scaffold.toString(),
                scaffold.intersections(),
                scaffold.alignment(),
                ride.fall() != null ? Outcome.FELL : ride.isComplete() ? Outcome.SOLVED : Outcome.INCOMPLETE,
                reason(ride),
                routines.route(),
                routines.main(),
                Collections.unmodifiableMap(functions),
                ride.calls(),
                ride.fall(),
                ride.isComplete() ? null : ride.missed(),
                ride.isComplete() ? reply.dust() : null,
                reply.message(),
                task.video && program != null ? reply.frames() : null,
                RideStage.of(scaffold, ride.calls()));
    }

    private static @Nullable String reason(Ride ride) {
        Cell fall = ride.fall();
        int calls = ride.calls().size();
        if (fall != null) {
            return calls == 0
                    ? "the robot has already fallen"
                    : "the robot falls off at " + fall.x() + "," + fall.y() + " during call " + calls + " of main, to "
                            + ride.calls().get(calls - 1).function();
        }
        if (ride.isComplete()) {
            return null;
        }
        Cell first = ride.missed().get(0);
        return "the robot misses " + ride.missed().size() + " of the cells, among them " + first.x() + "," + first.y();
    }
}
