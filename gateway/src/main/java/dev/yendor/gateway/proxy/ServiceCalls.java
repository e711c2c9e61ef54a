package dev.yendor.gateway.proxy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.contracts.service.Service;
import dev.yendor.gateway.audit.AuditLog;
import dev.yendor.http.Caller;
import dev.yendor.http.Problem;
import dev.yendor.http.ProblemException;
import dev.yendor.http.Unaudited;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.admission.Leases;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * Calls the services' routes for the caller of a request, under the rules and bounds of a proxied one. A refusal fails the
 * future with a {@link ProblemException}.
 */
public final class ServiceCalls {
    private final Upstreams services;
    private final ServiceRoutes routes;
    private final RoutingContext request;
    private final ServiceRoutes.OnBehalf caller;

    /** Has the request's id and trace, whichever thread a call comes from. */
    private final Context loop;

    /** Make it on the request's own thread. */
    public ServiceCalls(Upstreams services, ServiceRoutes routes, RoutingContext request) {
        this.services = services;
        this.routes = routes;
        this.request = request;
        caller =
                new ServiceRoutes.OnBehalf(Caller.of(request), request.request().getHeader("Idempotency-Key"));
        loop = request.vertx().getOrCreateContext();
    }

    public CompletableFuture<byte[]> bytes(String path) {
        return send(HttpMethod.GET, path, url -> routes.get(url, caller));
    }

    public <T> CompletableFuture<T> get(String path, Class<T> type) {
        return bytes(path).thenApply(reply -> Json.read(reply, type));
    }

    public <T> CompletableFuture<T> put(String path, Class<T> type) {
        return send(HttpMethod.PUT, path, url -> routes.put(url, caller)).thenApply(reply -> Json.read(reply, type));
    }

    public <T> CompletableFuture<T> post(String path, JsonNode body, Class<T> type) {
        return post(path, MediaType.APPLICATION_JSON, Json.bytes(body), type);
    }

    public <T> CompletableFuture<T> postText(String path, String body, Class<T> type) {
        return post(path, "text/plain; charset=utf-8", body.getBytes(UTF_8), type);
    }

    private <T> CompletableFuture<T> post(String path, String mediaType, byte[] body, Class<T> type) {
        return send(HttpMethod.POST, path, url -> routes.post(url, caller, mediaType, body))
                .thenApply(reply -> Json.read(reply, type));
    }

    private CompletableFuture<byte[]> send(HttpMethod method, String path, Function<URI, Uni<Response>> call) {
        EntryDeadline.check(request, method);
        Upstream service = services.of(Service.ofPath(path).orElseThrow());
        URI url = service.url().resolve(path);
        Leases.Lease place = service.admit(Caller.of(request))
                .orElseThrow(() -> ProblemException.unavailable("busy", "Too many of your requests are on their way."));
        return Uni.createFrom()
                .deferred(() -> call.apply(url))
                .runSubscriptionOn(task -> loop.runOnContext(ignored -> task.run()))
                .ifNoItem()
                .after(services.timeout())
                .fail()
                .onFailure()
                .transform(failure -> ProblemException.unavailable(
                        "service-unavailable",
                        "The " + service.name()
                                + " service did not answer. The call may or may not have taken effect."))
                .invoke(reply -> audit(method, url, reply))
                .map(ServiceCalls::body)
                .eventually(place::close)
                .subscribeAsCompletionStage();
    }

    private void audit(HttpMethod method, URI url, Response reply) {
        if (!method.equals(HttpMethod.GET) && reply.getHeaderString(Unaudited.HEADER) == null) {
            AuditLog.write(request, method.name(), url.getRawPath(), reply.getStatus());
        }
    }

    private static byte[] body(Response reply) {
        byte[] body = reply.readEntity(byte[].class);
        if (reply.getStatus() >= 300) {
            throw new ProblemException(Json.read(body, Problem.class));
        }
        return body;
    }
}
