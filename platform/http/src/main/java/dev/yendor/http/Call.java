package dev.yendor.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.hash.Hashes;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.runtime.IdempotencyKey;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.admission.CpuPool;
import dev.yendor.runtime.admission.MemoryBudget;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.core.StreamingOutput;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The request being served. Inject it into a resource, and use it on the request's own thread. */
@RequestScoped
public class Call {
    /** In this header the gateway tells a service {@link #publicUrl}. */
    public static final String PUBLIC_URL_HEADER = "Yendor-Public-Url";

    private static final int SMALL_BODY = 128 * 1024;

    /** Parsed JSON takes many times the room of its text; a list of one-letter strings is the worst. */
    private static final int JSON_GROWTH = 14;

    private static final int MAX_KEY_LENGTH = 255;

    private final RoutingContext context;
    private final BodyLimits limits;
    private final MemoryBudget budget;
    private final CpuPool cpu;

    /** What a request holds from its admission until its reply has been sent. */
    public static final class Held {
        public final MemoryBudget.Reservation memory;
        public volatile byte[] body = {};

        /** Gives back the request's thread. */
        public volatile Runnable thread = () -> {};

        public Held(MemoryBudget.Reservation memory) {
            this.memory = memory;
        }

        public void attachTo(RoutingContext request) {
            request.put(Held.class.getName(), this);
        }
    }

    Call(RoutingContext context, BodyLimits limits, MemoryBudget budget, CpuPool cpu) {
        this.context = context;
        this.limits = limits;
        this.budget = budget;
        this.cpu = cpu;
    }

    /** Whose things the request is about. */
    public String owner() {
        return caller().actingFor(context);
    }

    public Caller caller() {
        return Caller.of(context);
    }

    public Caller.Role role() {
        return caller().role();
    }

    /** The address at which the client reaches the gateway, with no slash at its end. */
    public String publicUrl() {
        return requireNonNullElse(
                context.request().getHeader(PUBLIC_URL_HEADER),
                "http://" + context.request().getHeader("Host"));
    }

    /** Says, on any thread, whether the client has stopped waiting. */
    public BooleanSupplier abandoned() {
        return context.response()::closed;
    }

    /** The request's {@code Idempotency-Key}, with what must match when it is repeated. */
    public Optional<IdempotencyKey> idempotencyKey() {
        return Optional.ofNullable(context.request().getHeader("Idempotency-Key"))
                .map(key -> {
                    if (key.isBlank() || key.length() > MAX_KEY_LENGTH) {
                        throw new BadInputException(Fault.in(
                                "Idempotency-Key",
                                "bad-idempotency-key",
                                "A key has 1 to " + MAX_KEY_LENGTH + " characters."));
                    }
                    Map<String, List<String>> query = new TreeMap<>();
                    context.queryParams().names().forEach(name -> query.put(name, context.queryParam(name)));
                    return new IdempotencyKey(
                            owner(),
                            context.normalizedPath().replaceAll("/$", ""),
                            key,
                            Hashes.sha256Hex(body()),
                            Hashes.sha256Hex(Json.bytes(query)));
                });
    }

    /** The whole body, which is within the limit for its type. */
    public byte[] body() {
        return held().body;
    }

    /** The body, with room reserved to parse it as JSON. */
    public byte[] jsonBody() {
        byte[] body = body();
        if (body.length > limits.json().bytes()) {
            throw new ProblemException(limits.json().exceeded());
        }
        if (body.length > SMALL_BODY) {
            // Few bodies grow that much, so one that might not fit gets most of the budget, and is tried.
            long room = Math.min((long) body.length * JSON_GROWTH, budget.bytes() * 2 / 3);
            reserve(Math.max(0, room - memory().bytes()), "The body");
        }
        return body;
    }

    /** Takes memory from the process's budget until the reply has been sent. */
    public void reserve(long bytes, String what) {
        memory().add(bytes, what);
    }

    /** An entity that is written as the client reads it, with its buffers reserved. */
    public StreamedReply stream(long length, StreamingOutput content) {
        reserve(StreamedReply.BYTES, "The reply");
        return new StreamedReply(context, length, content);
    }

    /** For a route that goes on to wait without a thread, under a bound of its own. */
    public void releaseThread() {
        held().thread.run();
    }

    /** All that the request has reserved. */
    public MemoryBudget.Reservation memory() {
        return held().memory;
    }

    /** Does heavy work in the caller's turn on the {@link CpuPool}, or refuses it with 503. */
    public <T> T compute(Supplier<T> work) {
        return cpu.run(caller().leaseholder(), abandoned(), work);
    }

    private Held held() {
        return requireNonNull(context.get(Held.class.getName()), "the request was not admitted");
    }
}
