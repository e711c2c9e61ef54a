package dev.yendor.http.door;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.http.BodyLimits;
import dev.yendor.http.Caller;
import dev.yendor.http.Problem;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Lets into a service only what the gateway sent, and learns from the gateway who the caller is. */
@Singleton
final class ServiceDoor {
    private final Optional<byte[]> secret;
    private final BodyLimits limits;

    ServiceDoor(
            @ConfigProperty(name = "yendor.security.secret") Optional<String> secret,
            Exposure exposure,
            BodyLimits limits) {
        this.secret = secret.map(text -> text.getBytes(UTF_8));
        this.limits = limits;
        if (secret.isEmpty()) {
            exposure.requireSafeWithout("yendor.security.secret");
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
        BodyLimits.Limit limit = limits.of(request);
        if (caller.isEmpty()) {
            Problem.of(401, "unauthorized", "This service is called through the gateway.")
                    .send(request);
        } else if (BodyLimits.declaredLength(request) > limit.bytes()) {
            limit.exceeded().send(request);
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
        String owner = request.getHeader(Caller.OWNER_HEADER);
        if (owner == null) {
            return Optional.of(Caller.LOCAL);
        }
        return Caller.Role.named(request.getHeader(Caller.ROLE_HEADER))
                .filter(role -> Caller.isName(owner))
                .map(role -> new Caller(owner, role));
    }
}
