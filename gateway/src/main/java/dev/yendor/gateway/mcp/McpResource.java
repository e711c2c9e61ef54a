package dev.yendor.gateway.mcp;

import static dev.yendor.http.Roles.PLAYER;
import static dev.yendor.http.Roles.READER;

import dev.yendor.gateway.proxy.ServiceCalls;
import dev.yendor.gateway.proxy.ServiceRoutes;
import dev.yendor.gateway.proxy.Upstreams;
import dev.yendor.http.Call;
import dev.yendor.http.Unaudited;
import io.smallrye.common.annotation.Blocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.rest.client.inject.RestClient;

/** MCP's streamable HTTP transport. Each request gets one JSON reply, and no thread waits while a service works. */
@Path("/mcp")
@RolesAllowed({PLAYER, READER})
@Unaudited
public class McpResource {
    private final McpEndpoint endpoint;
    private final Upstreams services;
    private final ServiceRoutes routes;
    private final Call call;

    McpResource(McpEndpoint endpoint, Upstreams services, @RestClient ServiceRoutes routes, Call call) {
        this.routes = routes;
        this.endpoint = endpoint;
        this.services = services;
        this.call = call;
    }

    @POST
    @Blocking
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(hidden = true)
    public CompletionStage<Response> post(@Context RoutingContext request) {
        return endpoint.answer(
                        new ServiceCalls(services, routes, request),
                        request.request().headers(),
                        call.jsonBody())
                .thenApply(reply -> reply.message() == null
                        ? Response.status(reply.status()).build()
                        : Response.status(reply.status())
                                .type(MediaType.APPLICATION_JSON)
                                .entity(endpoint.bytes(reply.message()))
                                .build());
    }
}
