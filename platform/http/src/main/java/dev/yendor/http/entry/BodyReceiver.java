package dev.yendor.http.entry;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.http.BodyLimits;
import dev.yendor.http.Call;
import dev.yendor.http.Problem;
import dev.yendor.runtime.admission.MemoryBudget;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.RoutingContextInternal;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** Gathers one request's body on its event loop, into memory that is reserved for its owner. */
final class BodyReceiver {
    /** The bound on requests covers this much of each. */
    private static final int UNRESERVED = 16 * 1024;

    private final RoutingContext context;
    private final HttpServerRequest request;
    private final BodyLimits.Limit limit;
    private final Call.Held held;
    private final BodyPace pace;
    private final long declared;
    private byte[] bytes = {};
    private int length;
    private long timer = -1;

    BodyReceiver(RoutingContext context, BodyLimits.Limit limit, Duration grace, Call.Held held) {
        this.context = context;
        this.limit = limit;
        this.held = held;
        request = context.request();
        pace = new BodyPace(grace, System.nanoTime());
        declared = BodyLimits.declaredLength(request);
    }

    static boolean isExpected(HttpServerRequest request) {
        return BodyLimits.declaredLength(request) > 0 || request.headers().contains("Transfer-Encoding");
    }

    /** @param whenWhole not run if the request is refused, or its client leaves */
    void start(Runnable whenWhole) {
        if (declared > limit.bytes()) {
            refuse(limit.exceeded());
            return;
        }
        if (request.headers().contains("Expect", "100-continue", true)) {
            request.headers().remove("Expect");
            request.response().writeContinue();
        }
        context.addEndHandler(ended -> context.vertx().cancelTimer(timer));
        watchPace();
        request.handler(this::receive)
                .endHandler(end -> {
                    context.vertx().cancelTimer(timer);
                    held.body = length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
                    // Resources get the body from their Call. Unless the context has a body, Quarkus REST waits for one
                    // for ever, and
                    // Vert.x's public way to set one, BodyHandler, can neither reserve memory nor time a slow client.
                    ((RoutingContextInternal) context).setBody(Buffer.buffer());
                    whenWhole.run();
                })
                .resume();
    }

    private void receive(Buffer part) {
        pace.heard(part.length(), System.nanoTime());
        long needed = (long) length + part.length();
        if (needed > limit.bytes()) {
            refuse(limit.exceeded());
        } else if (needed <= Math.max(bytes.length, UNRESERVED)) {
            append(part, (int) (declared < 0 ? UNRESERVED : Math.min(declared, UNRESERVED)));
        } else {
            reserveFor(part, (int)
                    Math.min(declared < 0 ? Math.min(2 * needed, limit.bytes()) : declared, Integer.MAX_VALUE - 8));
        }
    }

    private void reserveFor(Buffer part, int room) {
        request.pause();
        try {
            Future.fromCompletionStage(
                            held.memory.addLater(room - held.memory.bytes(), "The body"),
                            context.vertx().getOrCreateContext())
                    .onSuccess(granted -> {
                        if (granted) {
                            append(part, room);
                            request.resume();
                        } else {
                            refuse(Problem.of(MemoryBudget.busy()));
                        }
                    });
        } catch (BadInputException tooLarge) {
            refuse(Problem.of(422, tooLarge));
        }
    }

    private void append(Buffer part, int room) {
        bytes = bytes.length < room ? Arrays.copyOf(bytes, room) : bytes;
        part.getBytes(bytes, length);
        length += part.length();
    }

    private void watchPace() {
        long left = pace.timeLeft(System.nanoTime());
        if (left > 0) {
            timer = context.vertx().setTimer(TimeUnit.NANOSECONDS.toMillis(left) + 1, id -> watchPace());
        } else {
            refuse(Problem.of(
                    408, "incomplete-body", "The body stopped, or came too slowly (yendor.timeouts.client)."));
        }
    }

    private void refuse(Problem problem) {
        context.vertx().cancelTimer(timer);
        bytes = new byte[0];
        if (!request.response().ended()) {
            problem.send(request);
        }
    }
}
