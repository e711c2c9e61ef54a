package dev.yendor.gateway.auth;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.gateway.proxy.Upstreams;
import dev.yendor.http.Caller;
import dev.yendor.http.HttpSettings;
import dev.yendor.http.Problem;
import dev.yendor.http.ProblemException;
import io.vertx.core.Future;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Checks a request's origin, finds its {@link Caller} and counts it against the rate limit. Whether it needs a caller, and
 * which, is for its route to say. */
@Singleton
public final class AuthFilter {
    /** The route order of whatever needs a caller. */
    public static final int AFTER = Upstreams.ORDER;

    private final OriginPolicy origins;
    private final Authenticator authenticator;
    private final RefusedKeys refusedKeys;
    private final LinkCheck links;
    private final RateLimit rate;
    private final Withdrawals withdrawals;
    private final boolean metricsNeedAKey;

    AuthFilter(
            OriginPolicy origins,
            Authenticator authenticator,
            RefusedKeys refusedKeys,
            LinkCheck links,
            RateLimit rate,
            Withdrawals withdrawals,
            HttpSettings settings) {
        this.origins = origins;
        this.authenticator = authenticator;
        this.refusedKeys = refusedKeys;
        this.links = links;
        this.rate = rate;
        this.withdrawals = withdrawals;
        // A management port has the metrics to itself, and is not for clients to reach.
        metricsNeedAKey = settings.managementPort().isEmpty();
    }

    void install(@Observes Router router) {
        router.route().order(AFTER - 10).handler(this::admit);
    }

    private void admit(RoutingContext context) {
        String path = context.normalizedPath();
        // Probes and scrapers come by the machine's own address, so their Host is not checked.
        if (path.startsWith("/q/metrics") && metricsNeedAKey) {
            identify(context, () -> admitToMetrics(context));
        } else if (path.startsWith("/q/health") || path.startsWith("/q/metrics")) {
            context.next();
        } else if (origins.admit(context.request(), path)) {
            // The console's own files are the same for everyone, and count against no limit.
            if (path.startsWith("/v1") && LinkCheck.isNeededFor(context.request())) {
                followLink(context);
            } else if (path.startsWith("/v1") || path.startsWith("/mcp")) {
                identify(context, context::next);
            } else {
                context.next();
            }
        }
    }

    private void followLink(RoutingContext context) {
        try {
            Identity identity = links.identify(context);
            identity.attachTo(context);
            if (rate.allows(identity.caller())) {
                context.next();
            } else {
                rate.exceeded().send(context.request());
            }
        } catch (ProblemException refusal) {
            refusal.problem().send(context.request());
        }
    }

    private static void admitToMetrics(RoutingContext context) {
        Optional<Caller> caller = Caller.find(context);
        if (caller.isEmpty()) {
            Caller.whyNone(context).send(context.request());
        } else if (caller.get().role() != Caller.Role.ADMIN) {
            Problem.of(403, "forbidden", "The metrics are for an admin's key, or on yendor.management.port.")
                    .send(context.request());
        } else {
            context.next();
        }
    }

    /** @param next not run if the request has been answered */
    private void identify(RoutingContext context, Runnable next) {
        var shown = Credentials.of(context.request());
        Future.fromCompletionStage(
                        authenticator.identify(shown), context.vertx().getOrCreateContext())
                .onSuccess(found -> found.ifPresentOrElse(
                        identity -> enter(context, identity, shown, next), () -> goOnAsNobody(context, shown, next)))
                .onFailure(failure -> {
                    if (requireNonNullElse(failure.getCause(), failure) instanceof ProblemException unknown) {
                        unknown.problem().send(context.request());
                    } else {
                        context.fail(failure);
                    }
                });
    }

    private void enter(RoutingContext context, Identity identity, Credentials shown, Runnable next) {
        identity.attachTo(context);
        if (!rate.allows(identity.caller())) {
            rate.exceeded().send(context.request());
            return;
        }
        if (!identity.caller().alone()) {
            withdrawals.watch(context, identity.caller(), shown);
        }
        next.run();
    }

    private void goOnAsNobody(RoutingContext context, Credentials shown, Runnable next) {
        if (shown.authorization() == null) {
            if (shown.cookie() != null) {
                Caller.explainNone(context, Sessions.ENDED);
            }
            next.run();
            return;
        }
        RefusedKeys.Refusal refusal = refusedKeys.refuse(context, shown.bearer().orElse(""));
        shown.bearer().ifPresent(key -> Caller.explainNone(context, refusal.problem()));
        context.vertx().setTimer(refusal.delay().toMillis(), timer -> next.run());
    }
}
