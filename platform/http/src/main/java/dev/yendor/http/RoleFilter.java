package dev.yendor.http;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.container.ResourceInfo;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Holds every route to what the caller's role allows. */
final class RoleFilter {
    private static final Pattern STOPS = Pattern.compile(".*/(cancel|pause|resign)");

    @ServerRequestFilter
    void check(RoutingContext request, ResourceInfo route) {
        Caller caller = Caller.of(request);
        if (caller.role() == Caller.Role.PLAYER
                && !route.getResourceMethod().isAnnotationPresent(OpenToPlayers.class)) {
            throw ProblemException.forbidden("A player's key may only read and command its owner's games.");
        }
        boolean foreign = !caller.actingFor(request.request().getParam("owner")).equals(caller.owner());
        if (foreign
                && request.request().method().name().equals("POST")
                && !STOPS.matcher(request.normalizedPath()).matches()) {
            throw ProblemException.forbidden(
                    "An admin may list, stop and delete another owner's things, but not make or change them.");
        }
    }
}
