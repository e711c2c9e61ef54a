package dev.yendor.gateway.door;

import dev.yendor.http.BodyLimits;
import dev.yendor.http.Caller;
import dev.yendor.http.Problem;
import dev.yendor.http.door.RequestIds;
import io.netty.channel.Channel;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;

/** The checks that every request passes before it is routed. What passes under {@code /v1} has a {@link Caller}. */
@Singleton
public final class Door {
    /** The route order of whatever needs a caller. */
    public static final int INSIDE = RequestIds.ORDER + 20;

    private static final long RECHECK_MILLIS = 5000;
    private static final Caller STRANGER = new Caller("stranger", Caller.Role.PLAYER);

    private final Browsers browsers;
    private final Keys keys;
    private final RateLimit rate;
    private final BodyLimits limits;

    Door(Browsers browsers, Keys keys, RateLimit rate, BodyLimits limits) {
        this.browsers = browsers;
        this.keys = keys;
        this.rate = rate;
        this.limits = limits;
    }

    void install(@Observes Router router) {
        router.route().order(INSIDE - 10).handler(this::admit);
    }

    private void admit(RoutingContext context) {
        HttpServerRequest request = context.request();
        String path = context.normalizedPath();
        // Probes and scrapers come by the machine's own address.
        if (path.startsWith("/q/health") || path.startsWith("/q/metrics")) {
            context.next();
        } else if (browsers.admit(request, path)) {
            // JAX-RS ignores matrix parameters, so "/v1;x/stats" is a route too.
            boolean open = !path.startsWith("/v1")
                    || path.equals(SessionResource.PATH) && !request.method().equals(HttpMethod.GET);
            Optional<Caller> caller = open ? Optional.of(STRANGER) : keys.identify(Keys.Credentials.of(request));
            refusal(request, caller, open)
                    .ifPresentOrElse(problem -> problem.send(request), () -> enter(context, caller.orElseThrow()));
        }
    }

    private Optional<Problem> refusal(HttpServerRequest request, Optional<Caller> caller, boolean open) {
        if (caller.isEmpty()) {
            request.response().putHeader("WWW-Authenticate", "Bearer");
            return Optional.of(
                    Problem.of(401, "unauthorized", "Send a key of this server as 'Authorization: Bearer KEY'."));
        }
        if (!open && keys.areRequired() && !rate.allows(caller.get().owner())) {
            return Optional.of(rate.exceeded());
        }
        BodyLimits.Limit limit =
                open ? new BodyLimits.Limit(4096, "the most that is taken without a key") : limits.of(request);
        return BodyLimits.declaredLength(request) > limit.bytes() ? Optional.of(limit.exceeded()) : Optional.empty();
    }

    private void enter(RoutingContext context, Caller caller) {
        caller.attachTo(context);
        boolean lasting = context.request().headers().contains("Upgrade", "websocket", true)
                || context.normalizedPath().equals("/v1/events");
        if (lasting && keys.areRequired()) {
            closeWhenWithdrawn(context, caller);
        }
        context.next();
    }

    /** A stream or a socket must not outlive its key. Each has a connection to itself. */
    private void closeWhenWithdrawn(RoutingContext context, Caller caller) {
        HttpServerRequest request = context.request();
        var credentials = Keys.Credentials.of(request);
        long timer = context.vertx().setPeriodic(RECHECK_MILLIS, id -> {
            if (keys.identify(credentials).filter(caller::equals).isEmpty()) {
                context.vertx().cancelTimer(id);
                channel(request).close();
            }
        });
        channel(request).closeFuture().addListener(closed -> context.vertx().cancelTimer(timer));
    }

    /** The socket itself, which stays the same when a request becomes a WebSocket. */
    private static Channel channel(HttpServerRequest request) {
        return ((ConnectionBase) request.connection()).channel();
    }
}
