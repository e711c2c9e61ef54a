package dev.yendor.gateway.proxy;

import dev.yendor.gateway.door.Door;
import dev.yendor.http.Caller;
import dev.yendor.http.Settings;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The services, and the routes that lead to them. */
@Singleton
public final class Upstreams {
    private final List<Upstream> all;
    private final Duration timeout;

    @ConfigMapping(prefix = "yendor.services")
    interface Addresses {
        @WithDefault("http://127.0.0.1:8083")
        String adventure();

        @WithDefault("http://127.0.0.1:8084")
        String rogue();

        @WithDefault("http://127.0.0.1:8085")
        String intcode();

        @WithDefault("http://127.0.0.1:8086")
        String render();
    }

    Upstreams(
            Vertx vertx,
            Addresses addresses,
            @ConfigProperty(name = "yendor.security.secret") Optional<String> secret,
            @ConfigProperty(name = "yendor.timeouts.service", defaultValue = "120s") Duration timeout) {
        this.timeout = timeout;
        all = Stream.of(
                        Map.entry("adventure", addresses.adventure()),
                        Map.entry("rogue", addresses.rogue()),
                        Map.entry("intcode", addresses.intcode()),
                        Map.entry("render", addresses.render()))
                .map(service ->
                        new Upstream(vertx, service.getKey(), url(service.getKey(), service.getValue()), secret))
                .toList();
    }

    public List<Upstream> all() {
        return all;
    }

    void install(@Observes Router router) {
        for (Upstream service : all) {
            router.route("/v1/" + service.name() + "/*")
                    .order(Door.INSIDE)
                    .handler(context -> forward(context, service));
        }
    }

    private void forward(RoutingContext context, Upstream service) {
        context.request().pause();
        service.vouchFor(context.request(), Caller.of(context));
        new Exchange(context, service, timeout).start();
    }

    private static URI url(String service, String text) {
        if (!text.matches("http://[A-Za-z0-9.-]+(:\\d{1,5})?/?")) {
            throw Settings.invalid("yendor.services." + service, "it must look like http://HOST:PORT");
        }
        return URI.create(text);
    }
}
