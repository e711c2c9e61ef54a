package dev.yendor.render.server.play;

import dev.yendor.http.Caller;
import dev.yendor.http.ProblemException;
import dev.yendor.render.server.RenderSettings;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Holds a request for the socket to its caller's role, as the filters of the other routes do, before it is upgraded. */
@Singleton
final class Handshake {
    /** After the service's door, and before the socket's own route. */
    private static final int ORDER = -1;

    void install(@Observes Router router, RenderSettings settings) {
        router.route(PlaySocket.PATH).order(ORDER).handler(context -> {
            try {
                admit(context, settings);
                context.next();
            } catch (ProblemException refusal) {
                refusal.problem().send(context.request());
            }
        });
    }

    private static void admit(RoutingContext context, RenderSettings settings) {
        Caller caller = Caller.of(context);
        if (!settings.role().coordinates()) {
            throw new ProblemException(404, "not-found", "A worker has no live play.");
        }
        if (caller.role() == Caller.Role.PLAYER) {
            throw ProblemException.forbidden("A player's key may only read and command its owner's games.");
        }
        if (!context.request().headers().contains("Upgrade", "websocket", true)) {
            throw new ProblemException(426, "upgrade-required", PlaySocket.PATH + " is a WebSocket.");
        }
        // The socket sees only the request's headers.
        context.request()
                .headers()
                .set(Caller.OWNER_HEADER, caller.actingFor(context.request().getParam("owner")));
    }
}
