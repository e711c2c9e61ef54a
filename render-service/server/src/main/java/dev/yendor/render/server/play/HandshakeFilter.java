package dev.yendor.render.server.play;

import dev.yendor.http.Caller;
import dev.yendor.http.Roles;
import io.vertx.ext.web.Router;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.Set;

/** Tells the socket whose scene is meant. Quarkus would refuse a role that {@link PlaySocket} does not allow with an empty
 * reply, so that refusal is made here first, as a problem document. */
@Singleton
final class HandshakeFilter {
    static final String LEASEHOLDER = "Yendor-Leaseholder";

    /** After authentication, and before the socket's own route. */
    private static final int ORDER = -1;

    private static final Set<String> ALLOWED =
            Set.of(PlaySocket.class.getAnnotation(RolesAllowed.class).value());

    void install(@Observes Router router) {
        router.route(PlaySocket.PATH).order(ORDER).handler(context -> {
            if (Collections.disjoint(ALLOWED, Roles.of(context))) {
                Roles.refusal(context).send(context.request());
            } else {
                // The socket sees only the request's headers.
                Caller caller = Caller.of(context);
                context.request()
                        .headers()
                        .set(Caller.OWNER_HEADER, caller.actingFor(context))
                        .set(LEASEHOLDER, caller.leaseholder());
                context.next();
            }
        });
    }
}
