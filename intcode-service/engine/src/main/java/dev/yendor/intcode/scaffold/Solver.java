package dev.yendor.intcode.scaffold;

import dev.yendor.intcode.scaffold.RoutineSearch.Freedom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Finds routines that visit a whole scaffold, trying the plainest kinds of route first. */
public final class Solver {
    /** Steps of the robot, over all the searches: a few seconds' worth. */
    public static final long DEFAULT_WORK = 150_000_000;

    private static final int UNLIMITED = Integer.MAX_VALUE;

    /** A search, and the sixteenths of the work that it gets. */
    private record Attempt(Freedom freedom, int mostRetraced, int share) {}

    private static final List<Attempt> ATTEMPTS = List.of(
            new Attempt(Freedom.WHOLE_MOVES, 0, 1),
            new Attempt(Freedom.SPLIT_MOVES, 0, 2),
            new Attempt(Freedom.CROSSINGS, 0, 6),
            new Attempt(Freedom.CROSSINGS, 4, 1),
            new Attempt(Freedom.CROSSINGS, 16, 1),
            new Attempt(Freedom.CROSSINGS, 64, 1),
            new Attempt(Freedom.CROSSINGS, UNLIMITED, 2),
            new Attempt(Freedom.ANYTHING, UNLIMITED, 2));

    /** Routines, or why there are none. */
    public sealed interface Answer {}

    public record Found(Routines routines) implements Answer {}

    public record NotFound(Outcome outcome, String reason) implements Answer {}

    private Solver() {}

    /** @throws CancellationException if the search is abandoned */
    public static Answer solve(Scaffold scaffold, long work, BooleanSupplier abandoned) {
        if (scaffold.robotHasFallen()) {
            return new NotFound(Outcome.UNSOLVABLE, "the robot has already fallen");
        }
        Optional<Cell> cutOff = scaffold.cutOffCell();
        if (cutOff.isPresent()) {
            Cell cell = cutOff.get();
            return new NotFound(
                    Outcome.UNSOLVABLE, "the scaffold at " + cell.x() + "," + cell.y() + " is cut off from the robot");
        }
        var trail = new Trail(scaffold);
        boolean exhaustive = false;
        for (Attempt attempt : ATTEMPTS) {
            if (abandoned.getAsBoolean()) {
                throw new CancellationException("the search was abandoned");
            }
            var search = new RoutineSearch(
                    scaffold, trail, attempt.freedom, attempt.mostRetraced, work / 16 * attempt.share);
            Optional<Routines> routines = search.run();
            if (routines.isPresent()) {
                return new Found(routines.get());
            }
            exhaustive = attempt.freedom == Freedom.ANYTHING && !search.ranOutOfWork();
        }
        return exhaustive
                ? new NotFound(Outcome.UNSOLVABLE, "no route fits in four lines of 20 characters")
                : new NotFound(Outcome.LIMIT, "no routines were found in " + work + " steps of search");
    }
}
