package dev.yendor.contest.server.games;

import dev.yendor.catalog.GameList;
import dev.yendor.contracts.contest.GameHosting;
import dev.yendor.http.Caller;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.Map;
import org.eclipse.microprofile.rest.client.annotation.ClientHeaderParam;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The routes of a service that has games, as a REST client. Each call names the owner whose games it is about. */
@Produces(MediaType.APPLICATION_JSON)
@Consumes(MediaType.APPLICATION_JSON)
@ClientHeaderParam(name = Caller.ROLE_HEADER, value = "admin")
public interface GameServiceApi {
    @GET
    @Path("/v1/{service}/games" + GameList.PATH)
    GameList games(@HeaderParam(Caller.OWNER_HEADER) String owner, @PathParam("service") String service);

    /** A stored game, its {@code history} or its {@code frame}, with no more than its own player sees. */
    @GET
    @Path("/v1/{service}/games/{id}/{part}")
    @Produces(MediaType.WILDCARD)
    @ClientHeaderParam(name = Caller.ROLE_HEADER, value = "player")
    byte[] watch(
            @HeaderParam(Caller.OWNER_HEADER) String owner,
            @PathParam("service") String service,
            @PathParam("id") String id,
            @PathParam("part") String part,
            @RestQuery Map<String, String> query);

    @POST
    @Path(GameHosting.PATH + "/checks")
    GameHosting.Checked check(@HeaderParam(Caller.OWNER_HEADER) String owner, GameHosting.Order order);

    @POST
    @Path(GameHosting.PATH + "/deals")
    GameHosting.Dealt deal(@HeaderParam(Caller.OWNER_HEADER) String owner, GameHosting.DealOnce request);

    @POST
    @Path(GameHosting.PATH + "/baselines")
    GameHosting.BaselinesPlayed baselines(
            @HeaderParam(Caller.OWNER_HEADER) String owner, GameHosting.PlayBaselines request);

    @POST
    @Path(GameHosting.PATH + "/endings")
    GameHosting.EndedGames end(
            @HeaderParam(Caller.OWNER_HEADER) String owner, @QueryParam("cursor") @Nullable String cursor);

    @POST
    @Path(GameHosting.PATH + "/reveals")
    void reveal(@HeaderParam(Caller.OWNER_HEADER) String owner, GameHosting.Reveal request);

    @DELETE
    @Path(GameHosting.PATH)
    GameHosting.Purged purge(@HeaderParam(Caller.OWNER_HEADER) String owner);
}
