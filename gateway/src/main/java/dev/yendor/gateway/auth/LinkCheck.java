package dev.yendor.gateway.auth;

import dev.yendor.http.Caller;
import dev.yendor.http.Links;
import dev.yendor.http.ProblemException;
import dev.yendor.http.Roles;
import io.opentelemetry.api.trace.Span;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Instant;

/** Lets a request that carries one of {@link Links} read what the link names, whatever key comes with it. */
@Singleton
final class LinkCheck {
    private final Links links;

    LinkCheck(Links links) {
        this.links = links;
    }

    static boolean isNeededFor(HttpServerRequest request) {
        return request.params().contains(Links.PARAMETER);
    }

    /** @throws ProblemException if the link is not valid */
    Identity identify(RoutingContext context) {
        // Whoever can read the traces must not be able to use the link. No service is sent it at all.
        Span.current().setAttribute("url.query", "(a link)");
        if (!Roles.reads(context.request())) {
            throw new ProblemException(403, "bad-link", "A link can only be read, with GET or HEAD.");
        }
        Links.Target target = links.verify(context.request().uri(), Instant.now());
        target.attachTo(context);
        return new Identity(new Caller(target.owner(), Caller.Role.READER), "(a link)", null);
    }
}
