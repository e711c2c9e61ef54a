package dev.yendor.gateway.proxy;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.NetSocket;
import io.vertx.ext.web.RoutingContext;

/**
 * Joins a client's WebSocket to a service's. Each side is read only as fast as the other takes it. The proxy library's
 * own tunnel would keep in memory every frame of a client that has stopped reading.
 */
public final class Tunnel {
    private static final int SWITCHING_PROTOCOLS = 101;

    private final NetSocket client;
    private final NetSocket service;
    private final Promise<Void> closed = Promise.promise();

    private Tunnel(NetSocket client, NetSocket service) {
        this.client = client;
        this.service = service;
        client.closeHandler(gone -> {
            service.close();
            closed.tryComplete();
        });
        client.pipeTo(service);
        service.pipeTo(client);
    }

    public static boolean isAskedFor(HttpServerRequest request) {
        return request.headers().contains("Upgrade", "websocket", true);
    }

    /** Succeeds if the request becomes a tunnel, and otherwise never ends. */
    public static Future<Tunnel> opened(RoutingContext request) {
        return opening(request).future();
    }

    private static Promise<Tunnel> opening(RoutingContext request) {
        request.data().putIfAbsent(Tunnel.class.getName(), Promise.promise());
        return request.get(Tunnel.class.getName());
    }

    static Future<Void> open(RoutingContext request, HttpClientRequest outbound) {
        HttpServerRequest upgrade = request.request();
        outbound.setURI(upgrade.uri()).headers().addAll(upgrade.headers());
        Future<HttpClientResponse> answered = outbound.connect();
        upgrade.endHandler(ended -> outbound.end()).resume();
        return answered.compose(reply -> {
                    upgrade.response().setStatusCode(reply.statusCode());
                    if (reply.statusCode() != SWITCHING_PROTOCOLS) {
                        outbound.connection().close();
                        return upgrade.response().end();
                    }
                    upgrade.response().headers().addAll(reply.headers());
                    NetSocket service = reply.netSocket().pause();
                    return upgrade.toNetSocket()
                            .onSuccess(client -> opening(request).complete(new Tunnel(client, service)))
                            .<Void>mapEmpty();
                })
                .onFailure(failure -> outbound.connection().close());
    }

    public void close() {
        service.close();
        client.close();
    }

    public Future<Void> closed() {
        return closed.future();
    }
}
