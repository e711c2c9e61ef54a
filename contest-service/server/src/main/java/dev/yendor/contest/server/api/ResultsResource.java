package dev.yendor.contest.server.api;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.USER;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.contest.bundle.PlayedGame;
import dev.yendor.contest.score.Comparison;
import dev.yendor.contest.score.Leaderboard;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestStatus;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.contest.server.store.EntryGame;
import dev.yendor.contest.server.store.EntryGameTable;
import dev.yendor.contest.server.store.EntryTable;
import dev.yendor.contest.server.store.PlayedGames;
import dev.yendor.contest.server.store.TallyTable;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Call;
import dev.yendor.http.ProblemException;
import dev.yendor.http.StreamedReply;
import dev.yendor.runtime.Json;
import dev.yendor.store.Database;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** A contest's figures, and its published record. */
@Path("/v1/contests")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Contests")
@RolesAllowed({USER, ADMIN_FOR_OTHERS})
public class ResultsResource {
    private static final String CSV = "text/csv; charset=utf-8";
    private static final String JSON_LINES = "application/x-ndjson";
    private static final int BUNDLE_FORMAT = 1;

    private final Call call;
    private final Database database;
    private final ContestLookup lookup;

    private record BundleHeader(
            int bundle,
            @JsonUnwrapped ContestReply contest,
            int seedsPerGame,
            Leaderboard leaderboard,
            Map<String, ObjectNode> agents) {}

    ResultsResource(Database database, ContestLookup lookup, Call call) {
        this.call = call;
        this.database = database;
        this.lookup = lookup;
    }

    @GET
    @Path("{id}/leaderboard")
    @Produces({MediaType.APPLICATION_JSON, "text/csv"})
    @Operation(
            summary = "Read a leaderboard",
            description =
                    "Best first, with 95% intervals, overall and for each kind of game. While the contest is open it follows"
                            + " the games' events; once it has closed it is final.")
    @APIResponse(
            responseCode = "200",
            description = "The leaderboard",
            content = {
                @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Leaderboard.class)),
                @Content(mediaType = "text/csv", schema = @Schema(type = SchemaType.STRING))
            })
    public Response leaderboard(
            @PathParam("id") String id,
            @QueryParam("format")
                    @Parameter(description = "json or csv. Default: as `Accept` begins, else json")
                    @Nullable
                    String format,
            @Context HttpHeaders headers) {
        String accepted = requireNonNullElse(headers.getHeaderString(HttpHeaders.ACCEPT), "");
        String wanted = requireNonNullElse(format, accepted.startsWith("text/csv") ? "csv" : "json");
        Leaderboard board = leaderboard(lookup.contest(id));
        return switch (wanted.toLowerCase(Locale.ROOT)) {
            case "json" -> Response.ok(board, MediaType.APPLICATION_JSON).build();
            case "csv" ->
                Response.ok(LeaderboardCsv.of(board), CSV)
                        .header("Content-Disposition", "attachment; filename=\"leaderboard.csv\"")
                        .build();
            default -> throw new BadInputException(Fault.in("format", "bad-format", "The format is json or csv."));
        };
    }

    @GET
    @Path("{id}/comparison")
    @Operation(
            summary = "Compare entries",
            description =
                    "The score of `a` less that of `b`, paired by game, with its 95% interval and the `p` of a permutation test.")
    public Comparison compare(
            @PathParam("id") String id,
            @QueryParam("a") @Parameter(required = true, description = "An entry's id") @Nullable String first,
            @QueryParam("b") @Parameter(required = true, description = "Another's") @Nullable String second,
            @QueryParam("by")
                    @Parameter(description = "score, or once the contest has closed progress. Default: score")
                    @Nullable
                    String by) {
        ToLongFunction<EntryGame> figure = figure(lookup.contest(id), requireNonNullElse(by, "score"));
        long[] ofFirst = points(id, "a", first, figure);
        long[] ofSecond = points(id, "b", second, figure);
        return call.compute(() -> Comparison.of(ofFirst, ofSecond));
    }

    @GET
    @Path("{id}/bundle")
    @Produces(MediaType.WILDCARD)
    @Operation(
            summary = "Download a bundle",
            description =
                    "JSON Lines, for `yendor verify`: the contest with its secret and leaderboard, then each played game.")
    @APIResponse(responseCode = "200", description = "The bundle", content = @Content(mediaType = JSON_LINES))
    @APIResponse(responseCode = "409", description = "`contest-open`")
    public Response bundle(@PathParam("id") String id) {
        Contest contest = lookup.contest(id);
        if (contest.status() != ContestStatus.CLOSED) {
            throw ProblemException.conflict(
                    "contest-open", "A bundle holds the secret, so there is none until the contest has closed.");
        }
        var header = new BundleHeader(
                BUNDLE_FORMAT,
                ContestReply.of(contest),
                contest.seedsPerGame(),
                leaderboard(contest),
                database.read(sql -> new EntryTable(sql).agents(contest.id())));
        StreamingOutput lines = out -> {
            writeLine(out, header);
            for (PlayedGame game : new PlayedGames(database, contest)) {
                writeLine(out, game);
            }
            // If it was deleted meanwhile, games are missing.
            database.read(sql -> new ContestTable(sql).get(contest.owner(), id));
        };
        return Response.ok(call.stream(StreamedReply.UNKNOWN_LENGTH, lines), JSON_LINES)
                .header("Content-Disposition", "attachment; filename=\"contest-" + contest.id() + ".jsonl\"")
                .build();
    }

    private Leaderboard leaderboard(Contest contest) {
        return database.read(sql -> new TallyTable(sql).leaderboard(contest));
    }

    private static ToLongFunction<EntryGame> figure(Contest contest, String by) {
        if (by.equalsIgnoreCase("score")) {
            return EntryGame::points;
        }
        if (!by.equalsIgnoreCase("progress")) {
            throw new BadInputException(Fault.in("by", "bad-value", "Entries are compared by score or by progress."));
        }
        if (!contest.showsProgress()) {
            throw new BadInputException(Fault.in(
                    "by",
                    "bad-value",
                    contest.status() == ContestStatus.CLOSED
                            ? "This contest closed before progress was measured."
                            : "Progress is known only once the contest has closed."));
        }
        return EntryGame::progress;
    }

    private long[] points(String id, String parameter, @Nullable String entry, ToLongFunction<EntryGame> figure) {
        if (entry == null) {
            throw new BadInputException(Fault.in(parameter, "missing-field", "Give an entry's id."));
        }
        long[] points = new long[lookup.entry(id, entry).contest().lineup().size()];
        database.read(sql -> new EntryGameTable(sql).all(entry))
                .forEach(game -> points[game.gameIndex()] = figure.applyAsLong(game));
        return points;
    }

    private static void writeLine(OutputStream out, Record line) throws IOException {
        out.write(Json.bytes(line));
        out.write('\n');
    }
}
