package dev.yendor.gateway.auth;

import dev.yendor.contracts.contest.EntryKey;
import dev.yendor.gateway.proxy.EntryDeadline;
import dev.yendor.gateway.proxy.Upstreams;
import dev.yendor.http.Caller;
import dev.yendor.http.EventStream;
import dev.yendor.http.Problem;
import io.netty.channel.Channel;
import io.vertx.core.Future;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Checks a request's origin, finds its {@link Caller} and counts it against the rate limit. Whether it needs a caller, and
 * which, is for its route to say. */
@Singleton
public final class AuthFilter {
    /** The route order of whatever needs a caller. */
    public static final int AFTER = Upstreams.ORDER;

    private static final long RECHECK_MILLIS = 5000;

    private final OriginPolicy origins;
    private final ApiKeys keys;
    private final EntryKeys entries;
    private final RateLimit rate;
    private final FailedSignIns failures;

    AuthFilter(OriginPolicy origins, ApiKeys keys, EntryKeys entries, RateLimit rate, FailedSignIns failures) {
        this.origins = origins;
        this.keys = keys;
        this.entries = entries;
        this.rate = rate;
        this.failures = failures;
    }

    void install(@Observes Router router) {
        router.route().order(AFTER - 10).handler(this::admit);
    }

    private void admit(RoutingContext context) {
        HttpServerRequest request = context.request();
        String path = context.normalizedPath();
        // Probes and scrapers come by the machine's own address.
        if (path.startsWith("/q/health") || path.startsWith("/q/metrics")) {
            context.next();
        } else if (origins.admit(request, path)) {
            // The console's own files are the same for everyone, and count against no limit.
            if (path.startsWith("/v1") || path.startsWith("/mcp")) {
                identify(context);
            } else {
                context.next();
            }
        }
    }

    /** An entry's key counts even where no keys are asked for, so that a contest can be tried on any stack. */
    private void identify(RoutingContext context) {
        var credentials = ApiKeys.Credentials.of(context.request());
        Optional<String> entryKey = credentials.bearer().filter(EntryKey::isClaimedBy);
        if (entryKey.isEmpty()) {
            proceed(context, keys.identify(credentials), credentials);
            return;
        }
        Future.fromCompletionStage(
                        entries.check(entryKey.get()), context.vertx().getOrCreateContext())
                .onSuccess(admitted -> {
                    admitted.ifPresent(entry -> EntryDeadline.attach(context, entry.access()));
                    proceed(context, admitted.map(EntryKeys.Admitted::caller), credentials);
                })
                .onFailure(outage -> Problem.of(
                                503, "service-unavailable", "The contest service is not available to check this key.")
                        .send(context.request()));
    }

    private void proceed(RoutingContext context, Optional<Caller> caller, ApiKeys.Credentials credentials) {
        HttpServerRequest request = context.request();
        if (caller.isEmpty() && credentials.authorization() != null) {
            context.vertx()
                    .setTimer(
                            failures.record(request.remoteAddress().hostAddress())
                                    .toMillis(),
                            timer -> context.next());
        } else if (caller.isEmpty()) {
            context.next();
        } else if (keys.areRequired() && !rate.allows(caller.get().owner())) {
            rate.exceeded().send(request);
        } else {
            enter(context, caller.get(), credentials);
        }
    }

    private void enter(RoutingContext context, Caller caller, ApiKeys.Credentials credentials) {
        caller.attachTo(context);
        boolean revocable = !caller.equals(Caller.LOCAL) || keys.areRequired();
        if (revocable && context.request().headers().contains("Upgrade", "websocket", true)) {
            closeWhenWithdrawn(context, caller, credentials);
        } else if (revocable) {
            context.addHeadersEndHandler(head -> {
                if (EventStream.isBegun(context.response())) {
                    closeWhenWithdrawn(context, caller, credentials);
                }
            });
        }
        context.next();
    }

    /** A stream or a socket must not outlive its key. Each has a connection to itself. */
    private void closeWhenWithdrawn(RoutingContext context, Caller caller, ApiKeys.Credentials credentials) {
        HttpServerRequest request = context.request();
        long timer = context.vertx()
                .setPeriodic(
                        RECHECK_MILLIS,
                        id -> isInForce(caller, credentials).thenAccept(inForce -> {
                            if (!inForce) {
                                channel(request).close();
                            }
                        }));
        channel(request).closeFuture().addListener(closed -> context.vertx().cancelTimer(timer));
    }

    private CompletableFuture<Boolean> isInForce(Caller caller, ApiKeys.Credentials credentials) {
        return credentials
                .bearer()
                .filter(EntryKey::isClaimedBy)
                .map(key -> entries.check(key).thenApply(Optional::isPresent))
                .orElseGet(() -> CompletableFuture.completedFuture(
                        keys.identify(credentials).equals(Optional.of(caller))));
    }

    /** The socket itself, which stays the same when a request becomes a WebSocket. */
    private static Channel channel(HttpServerRequest request) {
        return ((ConnectionBase) request.connection()).channel();
    }
}
