package dev.yendor.gateway.events;

import io.vertx.core.Context;
import io.vertx.core.http.HttpServerResponse;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/**
 * One open stream. At any time it is fed by one thread: the tail's while it keeps up, or the catch-up's. It has no queue
 * of its own. When its few unsent bytes reach their bound it takes no more, and later reads on from Kafka.
 */
final class Subscriber {
    private static final int MAX_UNSENT_BYTES = 32 * 1024;

    final EventFilter filter;

    private final HttpServerResponse response;
    private final Context loop;
    private final AtomicInteger unsent = new AtomicInteger();
    private volatile Position position;
    private volatile boolean startInDoubt;
    private volatile boolean closed;

    Subscriber(EventFilter filter, Position start, HttpServerResponse response, Context loop) {
        this.filter = filter;
        position = start;
        this.response = response;
        this.loop = loop;
    }

    /** @param lookUp turns a moment into offsets, the first time that they are needed */
    Cursor cursor(Function<Position.Since, Cursor> lookUp) {
        if (position instanceof Position.Since since) {
            position = lookUp.apply(since);
        }
        return cursor();
    }

    Cursor cursor() {
        return (Cursor) position;
    }

    /** Tells the client, whatever types it asked for. The cursor must have been moved past the gap. */
    void report(Gap gap) {
        startInDoubt = false;
        write("id: " + position + "\ndata: " + gap.eventFor(filter) + "\n\n");
    }

    /** The stream's first events may have expired. Unless the first that it finds is its subject's creation, that is a gap. */
    void doubtStart() {
        startInDoubt = true;
    }

    /** The past has all been read. */
    void caughtUp() {
        if (startInDoubt) {
            report(Gap.EXPIRED);
        }
    }

    /** Takes the next event of a partition. Returns false, having taken nothing, if the client is too far behind. */
    boolean offer(EventFilter.Event event) {
        Cursor place = cursor();
        if (!place.awaits(event.partition(), event.offset())) {
            return true;
        }
        boolean first =
                startInDoubt && (filter.subject() == null || event.subject().equals(filter.subject()));
        if (event.offset() > place.at(event.partition())
                || first && !(filter.subject() != null && event.type().endsWith(".created"))) {
            place.advance(event.partition(), event.offset());
            report(Gap.EXPIRED);
        }
        startInDoubt &= !first;
        Optional<String> view = filter.view(event);
        if (view.isPresent() && isFull()) {
            place.advance(event.partition(), event.offset());
            return false;
        }
        place.advance(event.partition(), event.offset() + 1);
        view.ifPresent(json -> write("id: " + place + "\ndata: " + json + "\n\n"));
        return true;
    }

    boolean isFull() {
        return unsent.get() >= MAX_UNSENT_BYTES;
    }

    void heartbeat() {
        if (unsent.get() == 0) {
            write(":\n\n");
        }
    }

    private void write(String text) {
        unsent.addAndGet(text.length());
        loop.runOnContext(ignored -> {
            if (!closed && !response.ended()) {
                response.write(text).onComplete(written -> unsent.addAndGet(-text.length()));
            }
        });
    }

    /** Ends the stream. The client comes back with its last id, and learns why. */
    void end() {
        loop.runOnContext(ignored -> response.reset());
    }

    void closed() {
        closed = true;
    }

    boolean isClosed() {
        return closed;
    }
}
