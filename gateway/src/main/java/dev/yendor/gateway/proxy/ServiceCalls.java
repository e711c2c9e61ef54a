package dev.yendor.gateway.proxy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.contracts.service.Service;
import dev.yendor.http.Caller;
import dev.yendor.http.Problem;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.admission.Leases;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Calls the services' routes for the caller of a request, under the rules and bounds of a proxied one. A refusal fails the
 * future with a {@link ProblemException}.
 */
public final class ServiceCalls {
    /** Above the largest reply to a sensible call, which is a walker's map of a million characters, twice. */
    private static final int MOST_BYTES = 4 << 20;

    private static final List<String> PASSED_ON = List.of("Idempotency-Key", "X-Request-Id", "traceparent");
    private static final byte[] NO_BODY = {};

    private final Upstreams services;
    private final RoutingContext request;

    public ServiceCalls(Upstreams services, RoutingContext request) {
        this.services = services;
        this.request = request;
    }

    public CompletableFuture<byte[]> bytes(String path) {
        return send(HttpMethod.GET, path, null, NO_BODY);
    }

    public <T> CompletableFuture<T> get(String path, Class<T> type) {
        return bytes(path).thenApply(reply -> Json.read(reply, type));
    }

    public <T> CompletableFuture<T> put(String path, Class<T> type) {
        return send(HttpMethod.PUT, path, null, NO_BODY).thenApply(reply -> Json.read(reply, type));
    }

    public <T> CompletableFuture<T> post(String path, JsonNode body, Class<T> type) {
        return send(HttpMethod.POST, path, "application/json", Json.bytes(body))
                .thenApply(reply -> Json.read(reply, type));
    }

    public <T> CompletableFuture<T> postText(String path, String body, Class<T> type) {
        return send(HttpMethod.POST, path, "text/plain; charset=utf-8", body.getBytes(UTF_8))
                .thenApply(reply -> Json.read(reply, type));
    }

    private CompletableFuture<byte[]> send(HttpMethod method, String path, @Nullable String mediaType, byte[] body) {
        EntryDeadline.check(request, method);
        Caller caller = Caller.of(request);
        Upstream service = services.of(Service.ofPath(path).orElseThrow());
        Leases.Lease place = service.admit(caller)
                .orElseThrow(() -> ProblemException.unavailable("busy", "Too many of your requests are on their way."));
        return service.connect()
                .compose(sent -> {
                    sent.setMethod(method)
                            .setURI(path)
                            .idleTimeout(services.timeout().toMillis());
                    PASSED_ON.forEach(name ->
                            request.request().headers().getAll(name).forEach(value -> sent.putHeader(name, value)));
                    Optional.ofNullable(mediaType).ifPresent(type -> sent.putHeader("Content-Type", type));
                    service.identify(sent.headers(), caller);
                    return sent.send(Buffer.buffer(body)).compose(reply -> read(sent, reply));
                })
                .recover(
                        failure -> Future.failedFuture(
                                failure instanceof ProblemException
                                        ? failure
                                        : ProblemException.unavailable(
                                                "service-unavailable",
                                                "The " + service.name()
                                                        + " service did not answer. The call may or may not have taken effect.")))
                .onComplete(done -> place.close())
                .toCompletionStage()
                .toCompletableFuture();
    }

    private Future<byte[]> read(HttpClientRequest sent, HttpClientResponse reply) {
        Promise<Buffer> whole = Promise.promise();
        Buffer body = Buffer.buffer();
        reply.handler(part -> {
            if (body.appendBuffer(part).length() > MOST_BYTES) {
                whole.tryFail(new ProblemException(
                        422, "reply-too-large", "The reply is too large for a tool. Use the HTTP API."));
                sent.reset();
            }
        });
        reply.end().onSuccess(end -> whole.tryComplete(body)).onFailure(whole::tryFail);
        return whole.future().map(Buffer::getBytes).map(bytes -> {
            if (reply.statusCode() >= 300) {
                throw new ProblemException(Json.read(bytes, Problem.class));
            }
            return bytes;
        });
    }
}
