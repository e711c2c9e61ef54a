package dev.yendor.gateway.auth;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.gateway.GatewaySettings;
import dev.yendor.gateway.address.PublicUrl;
import dev.yendor.http.Problem;
import dev.yendor.http.entry.BindAddress;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import jakarta.inject.Singleton;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Keeps other sites' pages from using the gateway through a visitor's browser, unless CORS invites them. */
@Singleton
final class OriginPolicy {
    private static final String POLICY =
            "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";
    /** Swagger UI's page has an inline script and styles. It shows only the API's description. */
    private static final String SWAGGER_POLICY =
            POLICY + "; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'";

    private static final Pattern PORT = Pattern.compile(":\\d+$");

    private final Set<String> origins;
    private final Set<String> hosts;
    private final boolean keysRequired;
    private final PublicUrl publicUrl;

    OriginPolicy(GatewaySettings settings, KeysFile keys, PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
        origins = settings.origins().orElse(Set.of());
        hosts = settings.hosts().orElse(Set.of());
        keysRequired = keys.exists();
    }

    /** Returns whether the request may go on. If not, it has been answered. */
    boolean admit(HttpServerRequest request, String path) {
        HttpServerResponse response = request.response()
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader("Content-Security-Policy", path.startsWith("/q/swagger-ui") ? SWAGGER_POLICY : POLICY);
        String host = requireNonNullElse(request.getHeader("Host"), "").toLowerCase(Locale.ROOT);
        String origin = request.getHeader("Origin");
        if (!keysRequired && !isOurs(host)) {
            // Without keys, a page that points its own name at 127.0.0.1 would count as the same origin.
            Problem.of(
                            403,
                            "foreign-host",
                            "Without keys, only a loopback Host, or one in yendor.security.hosts, is served.")
                    .send(request);
            return false;
        }
        if (origin == null || origin.replaceFirst("^https?://", "").equals(host) || origin.equals(publicUrl.origin())) {
            return true;
        }
        if (!origins.contains(origin) && !origins.contains("*")) {
            Problem.of(
                            403,
                            "foreign-origin",
                            "Pages from that Origin may not call this server. If it is the server's own address behind a proxy, set yendor.public-url to it. Another site belongs in yendor.cors.origins.")
                    .send(request);
            return false;
        }
        // An invited page must bring a key of its own.
        request.headers().remove("Cookie");
        response.putHeader("Access-Control-Allow-Origin", origin)
                .putHeader(
                        "Access-Control-Expose-Headers",
                        "Location, Retry-After, ETag, X-Request-Id, Content-Disposition, Content-Range, Accept-Ranges")
                .putHeader("Vary", "Origin");
        if (request.method().equals(HttpMethod.OPTIONS)) {
            response.putHeader("Access-Control-Allow-Methods", "GET, HEAD, POST, PUT, DELETE")
                    .putHeader(
                            "Access-Control-Allow-Headers",
                            "Authorization, Content-Type, Idempotency-Key, If-None-Match, If-Range, Range, Last-Event-ID, X-Request-Id")
                    .putHeader("Access-Control-Max-Age", "600")
                    .setStatusCode(204)
                    .end();
            return false;
        }
        return true;
    }

    private boolean isOurs(String host) {
        String name = PORT.matcher(host).replaceFirst("");
        return BindAddress.isLoopback(name) || hosts.contains(name) || name.equals(publicUrl.host());
    }
}
