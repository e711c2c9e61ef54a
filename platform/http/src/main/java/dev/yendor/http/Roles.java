package dev.yendor.http;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.util.Set;

/**
 * What a route's {@code @RolesAllowed} may name. A route without that annotation is refused to everyone. A caller has
 * every role that it qualifies for, so a route names only the least that it needs.
 */
public final class Roles {
    /** Any key, about its own owner's things. */
    public static final String PLAYER = "player";

    /** A user's or an admin's key, about its own owner's things. For a GET or a HEAD, also a reader's. */
    public static final String USER = "user";

    /** As {@link #USER}, but never a reader's key: for a GET that changes something or shows a secret. */
    public static final String WRITER = "writer";

    /** A reader's key: for a POST that changes nothing. */
    public static final String READER = "reader";

    public static final String ADMIN = "admin";

    /** An admin's key with {@code ?owner=} naming somebody else. It has no other role then. */
    public static final String ADMIN_FOR_OTHERS = "admin-for-others";

    /** An admin's key with {@code ?owner=*}. It has no other role then. */
    public static final String ADMIN_FOR_ALL = "admin-for-all";

    private Roles() {}

    /** The roles that a caller has in a request. */
    public static Set<String> of(RoutingContext request) {
        Caller caller = Caller.of(request);
        String owner = caller.actingFor(request);
        if (!owner.equals(caller.owner())) {
            return Set.of(owner.equals(Caller.EVERY_OWNER) ? ADMIN_FOR_ALL : ADMIN_FOR_OTHERS);
        }
        return switch (caller.role()) {
            case PLAYER -> Set.of(PLAYER);
            case READER -> reads(request.request()) ? Set.of(READER, PLAYER, USER) : Set.of(READER);
            case USER -> Set.of(PLAYER, USER, WRITER);
            case ADMIN -> Set.of(PLAYER, USER, WRITER, ADMIN);
        };
    }

    /** Whether a request's method only reads. */
    public static boolean reads(HttpServerRequest request) {
        return request.method().equals(HttpMethod.GET) || request.method().equals(HttpMethod.HEAD);
    }

    /** Why a route that the caller may not use is refused. */
    public static Problem refusal(RoutingContext request) {
        return Problem.of(403, "forbidden", whyNot(of(request)));
    }

    private static String whyNot(Set<String> roles) {
        if (roles.contains(ADMIN_FOR_ALL)) {
            return "This route is about one owner, so it does not take owner=*.";
        } else if (roles.contains(ADMIN_FOR_OTHERS)) {
            return "An admin may list, stop and delete another owner's things, but not make or change them.";
        } else if (roles.contains(READER)) {
            return "A reader's key may only read its owner's things.";
        }
        return roles.contains(USER)
                ? "This is for an admin's key."
                : "A player's key may only read and command its owner's games.";
    }
}
