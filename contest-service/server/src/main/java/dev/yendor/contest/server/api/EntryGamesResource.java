package dev.yendor.contest.server.api;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.PLAYER;

import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.server.api.ContestLookup.InContest;
import dev.yendor.contest.server.games.GameCatalog;
import dev.yendor.contest.server.games.GameServices;
import dev.yendor.contest.server.play.EntryDealer;
import dev.yendor.contest.server.store.EntryGame;
import dev.yendor.contest.server.store.EntryGameTable;
import dev.yendor.contracts.service.Service;
import dev.yendor.http.Page;
import dev.yendor.http.ProblemException;
import dev.yendor.store.Database;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** An entry's games, for its own key and for its organiser. */
@Path("/v1/contests")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Contests")
@RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
public class EntryGamesResource {
    private static final String GAMES = "{id}/entries/{entry}/games";

    private final Database database;
    private final ContestLookup lookup;
    private final EntryDealer dealer;
    private final GameCatalog catalog;
    private final GameServices services;

    public record ContestGame(
            int index,
            String game,
            int maxTurns,

            @Schema(description = "`new` until it is dealt. Its end shows here a moment after it happens")
            EntryGame.Status status,

            @Schema(description = "The stored game's path, once it is dealt") @Nullable
            String url,

            @Schema(description = "Once it has ended") @Nullable
            Double score,

            @Schema(description = "Once the contest has closed: how near it came to the win, from 0 to 1") @Nullable
            Double progress) {}

    EntryGamesResource(
            Database database, ContestLookup lookup, EntryDealer dealer, GameCatalog catalog, GameServices services) {
        this.database = database;
        this.lookup = lookup;
        this.dealer = dealer;
        this.catalog = catalog;
        this.services = services;
    }

    @PUT
    @RolesAllowed(PLAYER)
    @Path(GAMES + "/{n}")
    @Operation(
            summary = "Deal an entry game",
            description = "Deals game `n`, counted from 0, once. Asking again gives the same game.")
    @APIResponse(responseCode = "200", description = "The game, with the `url` to play it at")
    @APIResponse(responseCode = "409", description = "`contest-closed`")
    public ContestGame deal(@PathParam("id") String id, @PathParam("entry") String entry, @PathParam("n") int index) {
        InContest found = lookup.entry(id, entry);
        return shown(found, index, found.setOf(index), dealer.deal(found.contest(), found.entry(), index));
    }

    @GET
    @Path(GAMES)
    @Operation(summary = "List entry games", description = "Every game of the contest, from 0, dealt or not.")
    public Page<ContestGame> list(
            @PathParam("id") String id,
            @PathParam("entry") String entry,
            @QueryParam("limit") @Nullable Integer limit,
            @QueryParam("cursor") @Nullable String cursor) {
        InContest found = lookup.entry(id, entry);
        int size = found.contest().lineup().size();
        int from = Math.min(size, Page.numberCursor(cursor));
        int until = Math.min(size, from + Page.size(limit));
        Map<Integer, EntryGame> dealt =
                database.read(sql -> new EntryGameTable(sql).between(entry, from, until)).stream()
                        .collect(Collectors.toMap(EntryGame::gameIndex, game -> game));
        return new Page<>(
                IntStream.range(from, until)
                        .mapToObj(index -> shown(found, index, found.setOf(index), dealt.get(index)))
                        .toList(),
                until < size ? String.valueOf(until) : null);
    }

    @GET
    @Path(GAMES + "/{n}")
    @Operation(
            summary = "Watch an entry game",
            description =
                    "The stored game as its player sees it, now or at a past turn. An organiser's key cannot read its `url`.")
    @APIResponse(
            responseCode = "200",
            description = "The stored game",
            content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(type = SchemaType.OBJECT)))
    public Response watch(
            @PathParam("id") String id,
            @PathParam("entry") String entry,
            @PathParam("n") int index,
            @QueryParam("turn") @Nullable Integer turn) {
        return Response.ok(asPlayer(lookup.entry(id, entry), index, "", Collections.singletonMap("turn", turn)))
                .build();
    }

    @GET
    @Path(GAMES + "/{n}/history")
    @Operation(
            summary = "Read an entry game's history",
            description = "Its steps, oldest first, with the notes and usage that its player sent.")
    @APIResponse(
            responseCode = "200",
            description = "A page of the stored game's history",
            content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(type = SchemaType.OBJECT)))
    public Response history(
            @PathParam("id") String id,
            @PathParam("entry") String entry,
            @PathParam("n") int index,
            @QueryParam("limit") @Nullable Integer limit,
            @QueryParam("cursor") @Nullable String cursor) {
        Map<String, Integer> query = Map.of("limit", Page.size(limit), "cursor", Page.numberCursor(cursor));
        return Response.ok(asPlayer(lookup.entry(id, entry), index, "history", query))
                .build();
    }

    @GET
    @Path(GAMES + "/{n}/frame")
    @Produces("image/png")
    @Operation(
            summary = "Draw an entry game",
            description = "What the player of a first-person game sees, now or at a past turn.")
    @APIResponse(responseCode = "200", description = "The picture", content = @Content(mediaType = "image/png"))
    public Response frame(
            @PathParam("id") String id,
            @PathParam("entry") String entry,
            @PathParam("n") int index,
            @QueryParam("turn") @Nullable Integer turn,
            @QueryParam("width") @Nullable Integer width,
            @QueryParam("height") @Nullable Integer height) {
        Map<String, @Nullable Integer> query = new HashMap<>();
        query.put("turn", turn);
        query.put("width", width);
        query.put("height", height);
        return Response.ok(asPlayer(lookup.entry(id, entry), index, "frame", query))
                .build();
    }

    private byte[] asPlayer(InContest found, int index, String part, Map<String, ? extends @Nullable Integer> query) {
        GameSet set = found.setOf(index);
        EntryGame game = database.read(
                        sql -> new EntryGameTable(sql).find(found.entry().id(), index))
                .orElseThrow(() -> new ProblemException(404, "not-dealt", "Game " + index + " has not been dealt."));
        Map<String, String> given = query.entrySet().stream()
                .filter(parameter -> parameter.getValue() != null)
                .collect(Collectors.toMap(Map.Entry::getKey, parameter -> String.valueOf(parameter.getValue())));
        Service service = catalog.serviceOf(set.game());
        return services.call(service, api -> api.watch(found.owner(), service.shortName(), game.gameId(), part, given));
    }

    private ContestGame shown(InContest found, int index, GameSet set, @Nullable EntryGame game) {
        if (game == null) {
            return new ContestGame(index, set.game(), set.maxTurns(), EntryGame.Status.NEW, null, null, null);
        }
        return new ContestGame(
                index,
                set.game(),
                set.maxTurns(),
                game.status(),
                catalog.serviceOf(set.game()).gamesPath() + "/" + game.gameId(),
                game.status() == EntryGame.Status.PLAYING
                        ? null
                        : game.outcome().score(),
                found.contest().showsProgress() ? game.outcome().progress() : null);
    }
}
