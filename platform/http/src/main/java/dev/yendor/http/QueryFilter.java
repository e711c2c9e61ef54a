package dev.yendor.http;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.container.ResourceInfo;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Holds every request for a resource to its route's {@link QueryParameters}. */
public final class QueryFilter {
    private final Map<Method, QueryParameters> routes = new ConcurrentHashMap<>();

    @ServerRequestFilter
    void check(ResourceInfo route, RoutingContext request) {
        if (request.request().query() != null) {
            routes.computeIfAbsent(route.getResourceMethod(), QueryParameters::of)
                    .check(request.queryParams());
        }
    }
}
