package dev.yendor.gateway.address;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.gateway.GatewaySettings;
import dev.yendor.http.entry.RequestIds;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.Locale;

/**
 * Follows {@code yendor.public-url}. A proxy may pass on the URL's path or take it off, so the gateway serves every route both
 * with it and without it.
 */
@Singleton
public final class PublicUrl {
    private final String origin;
    private final String host;
    private final String path;

    @Inject
    PublicUrl(GatewaySettings settings) {
        this(settings.publicUrl().orElse(""));
    }

    PublicUrl(String text) {
        URI url = URI.create(text);
        String scheme = requireNonNullElse(url.getScheme(), "").toLowerCase(Locale.ROOT);
        host = requireNonNullElse(url.getHost(), "").toLowerCase(Locale.ROOT);
        boolean usualPort = url.getPort() < 0 || url.getPort() == (scheme.equals("https") ? 443 : 80);
        origin = text.isEmpty() ? "" : scheme + "://" + host + (usualPort ? "" : ":" + url.getPort());
        path = url.getPath().replaceFirst("/$", "");
    }

    /** As a browser sends it; empty if no public URL is set, as {@link #host} and {@link #path} are then. */
    public String origin() {
        return origin;
    }

    public String host() {
        return host;
    }

    /** With no slash at its end. */
    public String path() {
        return path;
    }

    /** The public URL or, if none is set, the address that this request came to. */
    public String of(HttpServerRequest request) {
        return origin.isEmpty()
                ? "http://"
                        + requireNonNullElse(
                                request.getHeader("Host"),
                                request.localAddress().toString())
                : origin + path;
    }

    void install(@Observes Router router) {
        if (!path.isEmpty()) {
            router.route().order(RequestIds.ORDER - 1).handler(this::route);
        }
    }

    private void route(RoutingContext context) {
        String uri = context.request().uri();
        if (uri.startsWith(path + "/")) {
            context.reroute(uri.substring(path.length()));
        } else if (uri.equals(path)) {
            // The console's links are relative, so its page needs the slash.
            context.redirect(path + "/");
        } else {
            context.addHeadersEndHandler(head -> {
                String location = context.response().headers().get("Location");
                if (location != null) {
                    context.response().putHeader("Location", path + location.replaceFirst("^https?://[^/]+", ""));
                }
            });
            context.next();
        }
    }
}
