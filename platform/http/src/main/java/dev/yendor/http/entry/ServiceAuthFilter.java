package dev.yendor.http.entry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.service.Owners;
import dev.yendor.http.Caller;
import dev.yendor.http.HttpSettings;
import dev.yendor.http.Problem;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.util.Optional;

/** Lets into a service only what the gateway sent, and learns from the gateway who the caller is. */
@Singleton
final class ServiceAuthFilter {
    private final Optional<byte[]> secret;

    ServiceAuthFilter(HttpSettings settings, BindAddress address) {
        secret = settings.secret().map(text -> text.getBytes(UTF_8));
        if (secret.isEmpty()) {
            address.requireSafeWithout("yendor.security.secret");
        }
    }

    void install(@Observes Router router) {
        router.route().order(RequestIds.ORDER + 10).handler(this::admit);
    }

    private void admit(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (context.normalizedPath().startsWith("/q/")) {
            context.next();
            return;
        }
        Optional<Caller> caller = identify(request);

        if (caller.isEmpty()) {
            Problem.of(401, "unauthorized", "This service is called through the gateway.")
                    .send(request);

        } else {
            caller.get().attachTo(context);
            context.next();
        }
    }

    private Optional<Caller> identify(HttpServerRequest request) {
        byte[] given =
                requireNonNullElse(request.getHeader(Caller.SECRET_HEADER), "").getBytes(UTF_8);
        if (secret.isPresent() && !MessageDigest.isEqual(given, secret.get())) {
            return Optional.empty();
        }
        // The gateway names no owner where it has no keys.
        String owner = request.getHeader(Caller.OWNER_HEADER);
        if (owner == null) {
            return Optional.of(Caller.LOCAL);
        }
        return Caller.Role.named(request.getHeader(Caller.ROLE_HEADER))
                .filter(role -> Owners.isName(owner))
                .map(role -> new Caller(owner, role));
    }
}
