package dev.yendor.http;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The request being served. Inject it into a resource, and use it on the request's own thread. */
@RequestScoped
public class Call {
    private static final int SMALL_BODY = 128 * 1024;
    /** Parsed JSON takes many times the room of its text; a list of one-letter strings is the worst. */
    private static final int JSON_GROWTH = 14;

    private static final int MAX_KEY_LENGTH = 255;

    private final RoutingContext context;
    private final BodyLimits limits;
    private final MemoryBudget memory;
    private byte[] body = {};

    Call(RoutingContext context, BodyLimits limits, MemoryBudget memory) {
        this.context = context;
        this.limits = limits;
        this.memory = memory;
    }

    /** Whose things the request is about. */
    public String owner() {
        return Caller.of(context).actingFor(context.request().getParam("owner"));
    }

    public Caller.Role role() {
        return Caller.of(context).role();
    }

    /** Says, on any thread, whether the client has stopped waiting. */
    public BooleanSupplier abandoned() {
        return context.response()::closed;
    }

    /** The request's {@code Idempotency-Key}, with what must match when it is repeated. */
    public Optional<IdempotencyKey> idempotencyKey() {
        HttpServerRequest request = context.request();
        return Optional.ofNullable(request.getHeader("Idempotency-Key")).map(key -> {
            if (key.isBlank() || key.length() > MAX_KEY_LENGTH) {
                throw new BadInputException(Fault.in(
                        "Idempotency-Key", "bad-idempotency-key", "A key has 1 to " + MAX_KEY_LENGTH + " characters."));
            }
            return new IdempotencyKey(owner(), context.normalizedPath().replaceAll("/$", ""), key, Sha256.hex(body));
        });
    }

    /** Reads a JSON body within its limit. */
    public byte[] readJson(InputStream in) {
        return read(in, limits.json(), JSON_GROWTH);
    }

    /** Reads an uploaded file within its limit. */
    public byte[] readUpload(InputStream in) {
        return read(in, limits.upload(), 1);
    }

    /** Takes memory from the process's budget until the reply has been sent. */
    public void reserve(long bytes, String what) {
        MemoryBudget.Reservation reservation = memory.reserve(bytes, what);
        context.addEndHandler(ended -> reservation.close());
        if (context.response().closed()) {
            reservation.close();
        }
    }

    private byte[] read(InputStream raw, BodyLimits.Limit limit, int growth) {
        InputStream in = limits.paced(raw);
        long declared = BodyLimits.declaredLength(context.request());
        if (declared > limit.bytes()) {
            throw new ProblemException(limit.exceeded());
        }
        try {
            byte[] start = in.readNBytes(SMALL_BODY);
            body = start.length < SMALL_BODY
                    ? start
                    : readLarge(start, in, declared < 0 ? limit.bytes() + 1 : declared, growth);
        } catch (IOException e) {
            throw new ProblemException(
                    408, "incomplete-body", "The body stopped, or came too slowly (yendor.timeouts.client).");
        }
        if (body.length > limit.bytes()) {
            throw new ProblemException(limit.exceeded());
        }
        return body;
    }

    private byte[] readLarge(byte[] start, InputStream rest, long most, int growth) throws IOException {
        // Few bodies grow that much, so one that might not fit gets most of the budget, and is tried.
        reserve(Math.max(most, Math.min(most * growth, memory.bytes() * 2 / 3)), "The body");
        byte[] whole = Arrays.copyOf(start, Math.toIntExact(Math.max(most, start.length)));
        int length = start.length + rest.readNBytes(whole, start.length, whole.length - start.length);
        return length == whole.length ? whole : Arrays.copyOf(whole, length);
    }
}
