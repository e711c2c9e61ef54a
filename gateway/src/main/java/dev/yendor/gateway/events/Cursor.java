package dev.yendor.gateway.events;

import dev.yendor.contracts.input.Fault;
import dev.yendor.http.ProblemException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The next offset to read in each partition. Its text is an event's id: the offsets with dots between, and none for a partition not followed. */
final class Cursor implements Position {
    static final long UNFOLLOWED = -1;

    private final long[] next;

    Cursor(long[] next) {
        this.next = next.clone();
    }

    static Cursor parse(String id) {
        if (!id.matches("[0-9.]{1,4096}") || Stream.of(id.split("\\.")).anyMatch(offset -> offset.length() > 18)) {
            throw notAnId();
        }
        return new Cursor(Stream.of(id.split("\\.", -1))
                .mapToLong(offset -> offset.isEmpty() ? UNFOLLOWED : Long.parseLong(offset))
                .toArray());
    }

    static ProblemException notAnId() {
        return ProblemException.malformed(
                Fault.in("Last-Event-ID", "bad-event-id", "That is not the id of an event from this stream."));
    }

    int partitions() {
        return next.length;
    }

    long at(int partition) {
        return next[partition];
    }

    /** Whether a record is still to come. */
    boolean awaits(int partition, long offset) {
        return next[partition] != UNFOLLOWED && offset >= next[partition];
    }

    void advance(int partition, long offset) {
        if (awaits(partition, offset)) {
            next[partition] = offset;
        }
    }

    /** Puts a partition that is followed at any offset, even an earlier one. */
    void moveTo(int partition, long offset) {
        next[partition] = follows(partition) ? offset : UNFOLLOWED;
    }

    boolean follows(int partition) {
        return next[partition] != UNFOLLOWED;
    }

    boolean isAhead(long[] offsets) {
        return IntStream.range(0, next.length).anyMatch(partition -> next[partition] > offsets[partition]);
    }

    boolean isBehind(long[] offsets) {
        return IntStream.range(0, next.length).anyMatch(partition -> awaits(partition, offsets[partition] - 1));
    }

    @Override
    public String toString() {
        return LongStream.of(next)
                .mapToObj(offset -> offset == UNFOLLOWED ? "" : String.valueOf(offset))
                .collect(Collectors.joining("."));
    }
}
