package dev.yendor.gateway.proxy;

import dev.yendor.http.Caller;
import dev.yendor.http.Links;
import dev.yendor.http.Problem;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.admission.Leases;
import io.vertx.core.Context;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.vertx.httpproxy.ProxyRequest;
import io.vertx.httpproxy.ProxyResponse;
import java.time.Duration;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * One request's trip to a service. A service that is working may take until the time-out, but one that has stopped
 * answering altogether is given up on within seconds. Everything here runs on the request's event loop.
 */
final class ProxiedRequest {
    private static final Logger LOG = Logger.getLogger(ProxiedRequest.class);
    private static final long PATIENCE_MILLIS = 3000;

    private final RoutingContext context;
    private final HttpServerRequest request;
    private final Upstream service;
    private final Duration timeout;
    private final long start = System.nanoTime();
    private @Nullable HttpClientRequest outbound;
    private long timer = -1;
    /** Whether the client has been given the service's answer or the gateway's. */
    private boolean settled;

    ProxiedRequest(RoutingContext context, Upstream service, Duration timeout) {
        this.context = context;
        this.request = context.request();
        this.service = service;
        this.timeout = timeout;
    }

    void start(Caller caller) {
        if (Tunnel.isAskedFor(request) && Links.Target.of(context).isEmpty()) {
            Context loop = context.vertx().getOrCreateContext();
            service.isResponsive()
                    .onSuccess(alive -> loop.runOnContext(ignored -> {
                        if (alive) {
                            tunnel();
                        } else {
                            fail(unavailable());
                        }
                    }));
            return;
        }
        // Java's client offers HTTP/2 by default, which is not for the gateway to pass on.
        request.headers().remove("Upgrade").remove("HTTP2-Settings").remove("Connection");
        Leases.Lease place = service.admit(caller)
                .orElseThrow(() -> ProblemException.unavailable(
                        "busy",
                        "The " + service.name()
                                + " service has too many of your requests waiting. Try again shortly."));
        context.addEndHandler(ended -> {
            place.close();
            if (ended.failed()) {
                settle();
                hangUp();
            }
        });
        if (context.response().closed()) {
            place.close();
            return;
        }
        ProxyRequest proxied = ProxyRequest.reverseProxy(request);
        Links.Target.of(context).ifPresent(target -> proxied.setURI(target.uri()));
        service.connect()
                .compose(connected -> {
                    outbound = connected.exceptionHandler(
                            failure -> LOG.debug("The request to the service failed", failure));
                    if (settled) {
                        hangUp();
                    }
                    watch();
                    return proxied.send(connected);
                })
                .onSuccess(this::relay)
                .onFailure(failure -> fail(unavailable()));
    }

    private void tunnel() {
        service.connect().compose(connected -> Tunnel.open(context, connected)).onFailure(failure -> {
            if (!request.response().headWritten()) {
                fail(unavailable());
            }
        });
    }

    private void watch() {
        Context loop = context.vertx().getOrCreateContext();
        timer = context.vertx().setTimer(Math.min(PATIENCE_MILLIS, timeout.toMillis()), id -> {
            if (System.nanoTime() - start >= timeout.toNanos()) {
                fail(Problem.of(
                        504,
                        "service-timeout",
                        "The " + service.name() + " service did not answer within " + timeout.toSeconds()
                                + " s (yendor.timeouts.service)."));
                return;
            }
            service.isResponsive()
                    .onSuccess(alive -> loop.runOnContext(ignored -> {
                        if (!alive) {
                            fail(Problem.of(
                                    504,
                                    "service-timeout",
                                    "The " + service.name() + " service has stopped answering."));
                        } else if (!settled) {
                            watch();
                        }
                    }));
        });
    }

    private void relay(ProxyResponse reply) {
        if (!settle()) {
            reply.release();
            return;
        }
        new Relay(context).send(reply).onComplete(sent -> {
            if (sent.failed()) {
                hangUp();
            } else if (!request.isEnded()) {
                Problem.discardBody(request);
                hangUp();
            }
        });
    }

    private void fail(Problem problem) {
        if (settle()) {
            problem.send(request);
            hangUp();
        }
    }

    /** Returns whether this call is the one that settled it. */
    private boolean settle() {
        context.vertx().cancelTimer(timer);
        boolean first = !settled;
        settled = true;
        return first;
    }

    /** Tells the service that nobody is waiting any more. */
    private void hangUp() {
        if (outbound != null) {
            outbound.reset();
        }
    }

    private Problem unavailable() {
        return Problem.of(
                503, "service-unavailable", "The " + service.name() + " service is not available. Try again shortly.");
    }
}
