package dev.yendor.gateway.auth;

import dev.yendor.gateway.proxy.Tunnel;
import dev.yendor.http.Caller;
import dev.yendor.http.EventStream;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Closes an event stream or a socket once its key or cookie is no longer in force. */
@Singleton
final class Withdrawals {
    private static final long CHECK_MILLIS = 5000;

    private final Authenticator authenticator;

    Withdrawals(Authenticator authenticator) {
        this.authenticator = authenticator;
    }

    /** Costs nothing unless the reply turns out to be a stream or a socket. */
    void watch(RoutingContext context, Caller caller, Credentials shown) {
        Vertx vertx = context.vertx();
        if (Tunnel.isAskedFor(context.request())) {
            Tunnel.opened(context).onSuccess(tunnel -> {
                long timer = check(vertx, caller, shown, tunnel::close);
                tunnel.closed().onComplete(closed -> vertx.cancelTimer(timer));
            });
            return;
        }
        context.addHeadersEndHandler(head -> {
            if (EventStream.isBegun(context.response())) {
                long timer = check(vertx, caller, shown, context.response()::reset);
                context.addEndHandler(ended -> vertx.cancelTimer(timer));
            }
        });
    }

    /** An outage that keeps the answer from being known closes nothing. */
    private long check(Vertx vertx, Caller caller, Credentials shown, Runnable close) {
        return vertx.setPeriodic(
                CHECK_MILLIS,
                timer -> Future.fromCompletionStage(authenticator.identify(shown), vertx.getOrCreateContext())
                        .onSuccess(now -> {
                            if (!now.map(Identity::caller).equals(Optional.of(caller))) {
                                vertx.cancelTimer(timer);
                                close.run();
                            }
                        }));
    }
}
