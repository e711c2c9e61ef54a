package dev.yendor.render.server.schedule;

import dev.yendor.contracts.input.Fault;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A job's state.
 *
 * @param epoch counts the times that the job's outstanding work was called back
 * @param turn when it was last served; among an owner's jobs of one priority, the earliest goes next
 * @param declined why a worker would not draw it, until one does
 */
public record Job(
        JobSpec order,
        Status status,
        Tally tally,
        int epoch,
        long turn,
        Pace pace,
        List<Fault> errors,
        @Nullable String declined) {
    private static final int MAX_ERRORS = 20;

    /**
     * @param cut how many chunks have been made
     * @param waiting how many of those are to be sent again
     * @param done in frames, as is {@code failed}
     */
    public record Tally(int cut, int waiting, int done, int failed, long bytes, WorkTime time) {}

    /** When the job last started to run, and how many frames it had by then. */
    public record Pace(long since, int doneBefore) {}

    /** At the pace since it last started to run; empty until there is one. */
    public OptionalLong secondsLeft(long now) {
        int gained = tally.done() - pace.doneBefore();
        long left = (long) order.frames() - tally.done() - tally.failed();
        return status == Status.RUNNING && gained > 0
                ? OptionalLong.of((left * Math.max(0, now - pace.since()) / gained + 999) / 1000)
                : OptionalLong.empty();
    }

    public boolean hasWorkToSend() {
        return status.isActive() && (tally.waiting() > 0 || tally.cut() < order.chunks());
    }

    Job with(Status next) {
        return new Job(order, next, tally, epoch, turn, pace, errors, declined);
    }

    Job with(Tally next) {
        return new Job(order, status, next, epoch, turn, pace, errors, declined);
    }

    Job declinedFor(@Nullable String cause) {
        return new Job(order, status, tally, epoch, turn, pace, errors, cause);
    }

    Job withError(Fault error) {
        return new Job(
                order,
                status,
                tally,
                epoch,
                turn,
                pace,
                Stream.concat(errors.stream().limit(MAX_ERRORS - 1), Stream.of(error))
                        .toList(),
                declined);
    }

    Job servedAt(long nextTurn) {
        return new Job(order, status, tally, epoch, nextTurn, pace, errors, declined);
    }

    /** A worker has been heard from. */
    Job workedOn(long now) {
        return status == Status.QUEUED
                ? new Job(order, Status.RUNNING, tally, epoch, turn, new Pace(now, tally.done()), errors, declined)
                : this;
    }

    Job halted(Status next) {
        return new Job(order, next, tally, epoch + 1, turn, pace, errors, declined);
    }

    Job retried() {
        return new Job(order, Status.QUEUED, tally, epoch, turn, pace, List.of(), null);
    }

    /** Ends the job if every frame is accounted for. */
    Job settled() {
        boolean over = status.isUnfinished() && tally.done() + tally.failed() == order.frames();
        return over ? with(tally.failed() == 0 ? Status.SUCCEEDED : Status.FAILED) : this;
    }
}
