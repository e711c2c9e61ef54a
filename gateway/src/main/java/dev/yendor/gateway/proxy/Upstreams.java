package dev.yendor.gateway.proxy;

import dev.yendor.contracts.service.Service;
import dev.yendor.gateway.GatewaySettings;
import dev.yendor.gateway.address.PublicUrl;
import dev.yendor.http.BodyLimits;
import dev.yendor.http.Call;
import dev.yendor.http.Caller;
import dev.yendor.http.HttpSettings;
import dev.yendor.http.ProblemException;
import dev.yendor.http.ServiceAddresses;
import dev.yendor.http.entry.RequestIds;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** The services, and the routes that lead to them. */
@Singleton
public final class Upstreams {
    /** After the request's caller has been found. */
    public static final int ORDER = RequestIds.ORDER + 20;

    private final List<Upstream> all;
    private final BodyLimits limits;
    private final Duration timeout;
    private final PublicUrl publicUrl;

    Upstreams(
            Vertx vertx,
            GatewaySettings settings,
            ServiceAddresses addresses,
            HttpSettings http,
            BodyLimits limits,
            PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
        this.limits = limits;
        timeout = settings.serviceTimeout();
        all = Stream.of(Service.values())
                .map(service -> new Upstream(vertx, service, addresses.of(service), http.secret()))
                .toList();
    }

    public List<Upstream> all() {
        return all;
    }

    public Upstream of(Service service) {
        return all.get(service.ordinal());
    }

    void install(@Observes Router router) {
        for (Upstream service : all) {
            router.route(service.path() + "/*").order(ORDER).handler(context -> {
                try {
                    forward(context, service);
                } catch (ProblemException refusal) {
                    refusal.problem().send(context.request());
                }
            });
        }
    }

    Duration timeout() {
        return timeout;
    }

    /** The service decides what the caller may do. */
    private void forward(RoutingContext context, Upstream service) {
        Caller caller = Caller.of(context);
        EntryDeadline.check(context, context.request().method());
        BodyLimits.Limit limit = limits.of(context);
        if (BodyLimits.declaredLength(context.request()) > limit.bytes()) {
            throw new ProblemException(limit.exceeded());
        }
        context.request().pause();
        service.identify(context.request().headers(), caller);
        context.request().headers().set(Call.PUBLIC_URL_HEADER, publicUrl.of(context.request()));
        new ProxiedRequest(context, service, timeout).start(caller);
    }
}
