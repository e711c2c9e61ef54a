package dev.yendor.gateway.proxy;

import dev.yendor.http.entry.RequestIds;
import io.netty.channel.ChannelOption;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.core.streams.ReadStream;
import io.vertx.ext.web.RoutingContext;
import io.vertx.httpproxy.ProxyResponse;
import java.util.Optional;
import java.util.Set;

/** Streams a service's reply to the client, as fast as the client reads it. A reply that breaks off never looks whole. */
final class Relay {
    private static final int RESET_ON_CLOSE = 0;
    private static final int CLOSE_CLEANLY = -1;

    private final HttpServerRequest request;
    private final HttpServerResponse response;
    private final Context loop;

    Relay(RoutingContext context) {
        request = context.request();
        loop = context.vertx().getOrCreateContext();
        response = request.response();
    }

    /** Fails if either side leaves first. The client's connection is then closed. */
    Future<Void> send(ProxyResponse reply) {
        if (response.closed()) {
            return Future.failedFuture("The client has left.");
        }
        response.setStatusCode(reply.getStatusCode())
                .headers()
                .addAll(reply.headers()
                        .remove("Connection")
                        .remove("Transfer-Encoding")
                        .remove(RequestIds.HEADER));
        // The service's own address means nothing to the client.
        Optional.ofNullable(response.headers().get("Location"))
                .ifPresent(location -> response.putHeader("Location", location.replaceFirst("^https?://[^/]+", "")));
        ReadStream<Buffer> body = reply.getBody().stream();
        boolean lengthIsUnknown = reply.getBody().length() < 0
                && !request.method().equals(HttpMethod.HEAD)
                && !Set.of(204, 304).contains(reply.getStatusCode());
        Future<Void> sent = lengthIsUnknown && request.version() == HttpVersion.HTTP_1_0
                ? sendUntilClose(body)
                : body.pipe().endOnFailure(false).to(response.setChunked(lengthIsUnknown));
        // Not at once: Netty may still be inside the write that failed.
        return sent.onFailure(
                broken -> loop.runOnContext(later -> request.connection().close()));
    }

    /**
     * HTTP/1.0 has no chunks, so a clean close is what ends the body. Until all of it has been written, any close is made a reset,
     * even the one that comes with this process's death.
     */
    private Future<Void> sendUntilClose(ReadStream<Buffer> body) {
        linger(RESET_ON_CLOSE);
        return body.pipe()
                .endOnComplete(false)
                .to(response)
                .compose(all -> response.write(Buffer.buffer()))
                .compose(written -> {
                    linger(CLOSE_CLEANLY);
                    return response.end();
                })
                .compose(ended -> request.connection().close());
    }

    /** Vert.x's public API can set this only for all of a server's connections, where it would cut off whole replies. */
    private void linger(int seconds) {
        ((ConnectionBase) request.connection()).channel().config().setOption(ChannelOption.SO_LINGER, seconds);
    }
}
