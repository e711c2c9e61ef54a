package dev.yendor.render.server.schedule;

/**
 * A run of a job's frames.
 *
 * @param sends how often it has been sent, which tells a report on this send from one on an earlier
 * @param attempts how many of those sends a worker started, but for those that an outage spoiled
 * @param lane the partition of its latest send
 */
public record Chunk(String job, int number, State state, int sends, int attempts, int lane, long deadline) {

    /**
     * WAITING → SENT → STARTED → DONE is the calm way. Past its deadline a chunk goes back to WAITING, or to FAILED if it
     * has no attempt left. A reported failure makes it RESTING until a deadline. A result is welcome in any state but
     * FAILED, and only a retry leaves that.
     */
    public enum State {
        WAITING,
        SENT,
        STARTED,
        RESTING,
        DONE,
        FAILED;

        /** Whether it holds a place in the window. */
        public boolean isOutstanding() {
            return this == SENT || this == STARTED || this == RESTING;
        }
    }

    /** A chunk's name. */
    public record Id(String job, int number) {}

    public Id id() {
        return new Id(job, number);
    }

    Chunk in(State next) {
        return new Chunk(job, number, next, sends, attempts, lane, deadline);
    }

    Chunk sent(int partition, long until) {
        return new Chunk(job, number, State.SENT, sends + 1, attempts, partition, until);
    }

    /** A worker has had it. Reports may overtake each other, so this may be learnt from a failure. */
    Chunk attempted(State next, long until) {
        return new Chunk(job, number, next, sends, state == State.SENT ? attempts + 1 : attempts, lane, until);
    }

    /** An outage has spoiled an attempt, which does not count. */
    Chunk excused(State next, long until) {
        return new Chunk(job, number, next, sends, Math.max(0, attempts - 1), lane, until);
    }

    /** Back in the queue with all its attempts. */
    Chunk renewed() {
        return new Chunk(job, number, State.WAITING, sends, 0, lane, deadline);
    }
}
