package dev.yendor.gateway.proxy;

import dev.yendor.contracts.contest.EntryAccess;
import dev.yendor.http.ProblemException;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;

/** Keeps an entry's key from changing anything after its contest has ended. */
public final class EntryDeadline {
    private EntryDeadline() {}

    public static void attach(RoutingContext request, EntryAccess access) {
        request.put(EntryAccess.class.getName(), access);
    }

    /** Refuses a change that comes too late. A caller that is no entry passes. */
    static void check(RoutingContext request, HttpMethod method) {
        EntryAccess access = request.get(EntryAccess.class.getName());
        if (access != null && !method.equals(HttpMethod.GET) && System.currentTimeMillis() >= access.playsUntil()) {
            throw ProblemException.conflict("contest-closed", "The contest has ended.");
        }
    }
}
