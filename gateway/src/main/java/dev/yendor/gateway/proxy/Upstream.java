package dev.yendor.gateway.proxy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.contracts.service.Service;
import dev.yendor.http.Caller;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.admission.Leases;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One service, with connections of its own, so that its troubles cannot take another's. */
public final class Upstream {
    /** Each request on its way has a connection, so that none waits behind another owner's. */
    private static final int CONNECTIONS = 2048;

    private static final int MAX_WAITING = 512;
    private static final int CONNECT_MILLIS = 3000;
    private static final int ASK_MILLIS = 5000;

    private final Service service;
    private final URI url;
    private final Leases connections = new Leases(CONNECTIONS, Leases.MOST);
    private final Optional<String> secret;
    /** A pool for each event loop: with a shared one, most requests would change threads twice. */
    private final ThreadLocal<HttpClient> traffic;
    /** For the gateway's own questions, which must not queue behind the traffic. */
    private final HttpClient questions;

    private Future<Boolean> pulse = Future.succeededFuture(true);

    Upstream(Vertx vertx, Service service, URI url, Optional<String> secret) {
        this.service = service;
        this.url = url;
        this.secret = secret;
        var options = new HttpClientOptions()
                .setDefaultHost(url.getHost())
                .setDefaultPort(url.getPort() < 0 ? 80 : url.getPort())
                .setConnectTimeout(CONNECT_MILLIS)
                .setMaxChunkSize(1 << 16);
        var pool = new PoolOptions().setHttp1MaxSize(CONNECTIONS).setMaxWaitQueueSize(MAX_WAITING);
        traffic = ThreadLocal.withInitial(() -> vertx.createHttpClient(options, pool));
        questions = vertx.createHttpClient(
                options, new PoolOptions().setHttp1MaxSize(4).setMaxWaitQueueSize(64));
    }

    public String name() {
        return service.shortName();
    }

    String path() {
        return service.path();
    }

    URI url() {
        return url;
    }

    /** A place for one request, if its owner has not used up its share of them. */
    Optional<Leases.Lease> admit(Caller caller) {
        return connections.tryLease(caller.leaseholder());
    }

    /** The JSON at a path, asked for by the gateway itself. */
    public CompletableFuture<JsonNode> ask(String path) {
        RequestOptions request = question(path);
        secret.ifPresent(value -> request.putHeader(Caller.SECRET_HEADER, value));
        return questions
                .request(request)
                .compose(sent -> sent.send()
                        .compose(reply -> reply.statusCode() == 200
                                ? reply.body()
                                : Future.failedFuture(path + " gave " + reply.statusCode())))
                .map(body -> Json.read(body.getBytes(), JsonNode.class))
                .toCompletionStage()
                .toCompletableFuture();
    }

    /** Replaces whatever the client said about itself with what the gateway knows. */
    void identify(MultiMap headers, Caller caller) {
        headers.remove("Authorization")
                .remove("Cookie")
                .remove("Origin")
                .remove("Expect")
                .remove(Caller.SECRET_HEADER)
                .remove(Caller.OWNER_HEADER)
                .set(Caller.ROLE_HEADER, caller.role().word());
        if (!caller.alone()) {
            headers.set(Caller.OWNER_HEADER, caller.owner());
        }
        secret.ifPresent(value -> headers.set(Caller.SECRET_HEADER, value));
    }

    Future<HttpClientRequest> connect() {
        return traffic.get().request(new RequestOptions().setConnectTimeout(CONNECT_MILLIS));
    }

    /** Whether the service answers anything at all. Callers share one question. */
    synchronized Future<Boolean> isResponsive() {
        if (pulse.isComplete()) {
            pulse = questions
                    .request(question("/").setMethod(HttpMethod.HEAD))
                    .compose(HttpClientRequest::send)
                    .map(true)
                    .otherwise(false);
        }
        return pulse;
    }

    private static RequestOptions question(String path) {
        return new RequestOptions().setURI(path).setConnectTimeout(ASK_MILLIS).setIdleTimeout(ASK_MILLIS);
    }
}
