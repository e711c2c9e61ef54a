package dev.yendor.contest.server.api;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.PLAYER;
import static dev.yendor.http.Roles.USER;

import dev.yendor.contest.lineup.Suite;
import dev.yendor.contest.server.closing.ContestEndings;
import dev.yendor.contest.server.play.BaselineLoop;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestStatus;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.contracts.service.Service;
import dev.yendor.http.Call;
import dev.yendor.http.Page;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.IdempotencyKey;
import dev.yendor.runtime.Waiting;
import dev.yendor.store.Database;
import dev.yendor.store.Idempotency;
import dev.yendor.store.Transaction;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Making, closing and deleting contests. */
@Path("/v1/contests")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Contests")
@RolesAllowed({USER, ADMIN_FOR_OTHERS})
public class ContestsResource {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);
    private static final Duration WAIT_IF_STUCK = Duration.ofSeconds(3);

    private final ContestQuotas quotas;
    private final Database database;
    private final Idempotency idempotency;
    private final ContestPlanner planner;
    private final ContestLookup lookup;
    private final ContestEndings endings;
    private final BaselineLoop baselines;

    private final Call call;

    public record SuiteReply(String name, String description, int size, List<ContestSet> games) {}

    public record Suites(List<SuiteReply> items) {}

    ContestsResource(
            Database database,
            Idempotency idempotency,
            ContestPlanner planner,
            ContestLookup lookup,
            ContestEndings endings,
            BaselineLoop baselines,
            Call call,
            ContestQuotas quotas) {
        this.quotas = quotas;
        this.database = database;
        this.idempotency = idempotency;
        this.planner = planner;
        this.lookup = lookup;
        this.endings = endings;
        this.baselines = baselines;

        this.call = call;
    }

    @GET
    @Path("suites")
    @RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
    @Operation(summary = "List suites", description = "The built-in lists of games. A released one never changes.")
    public Suites suites() {
        return new Suites(Suite.ALL.stream()
                .map(suite -> new SuiteReply(
                        suite.name(), suite.description(), suite.lineup().size(), ContestSet.of(suite.lineup())))
                .toList());
    }

    @POST
    @RolesAllowed(USER)
    @Operation(summary = "Create a contest", description = "Of a built-in `suite`, or of your own sets of `games`.")
    @APIResponse(
            responseCode = "201",
            description = "The contest, open",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = ContestReply.class)))
    public RestResponse<ContestReply> create(NewContest request) {
        Optional<IdempotencyKey> key = call.idempotencyKey();
        ContestReply made = idempotency.earlier(key, ContestReply.class).orElseGet(() -> {
            Contest contest = planner.plan(call.owner(), request);
            return idempotency.write(key, ContestReply.class, transaction -> add(transaction, contest));
        });
        return RestResponse.ResponseBuilder.create(RestResponse.Status.CREATED, made)
                .header("Location", Service.CONTEST.path() + "/" + made.id())
                .build();
    }

    @GET
    @Operation(summary = "List contests", description = "Newest first.")
    public Page<ContestReply> list(
            @QueryParam("name") @Nullable String name,
            @QueryParam("limit") @Nullable Integer limit,
            @QueryParam("cursor") @Nullable String cursor) {
        int size = Page.size(limit);
        String before = Page.idCursor(cursor);
        List<Contest> contests = database.read(sql -> new ContestTable(sql).list(call.owner(), name, before, size + 1));
        return Page.of(contests, size, Contest::id).map(ContestReply::of);
    }

    @GET
    @Path("{id}")
    @Operation(summary = "Read a contest", description = "Its secret is shown once it has closed.")
    public ContestReply read(@PathParam("id") String id) {
        return ContestReply.of(lookup.contest(id));
    }

    @POST
    @Path("{id}/close")
    @Operation(
            summary = "Close a contest",
            description =
                    "Ends all play, and fixes the result from the games themselves. Once begun, closing goes on by itself"
                            + " whatever the reply, and asking again does no harm.")
    @APIResponse(
            responseCode = "200",
            description = "The contest, closed, with its secret",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = ContestReply.class)))
    @APIResponse(
            responseCode = "202",
            description = "It is still closing after a minute",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = ContestReply.class)))
    public RestResponse<ContestReply> close(@PathParam("id") String id) {
        endings.close(lookup.contest(id).id());
        long start = System.nanoTime();
        while (true) {
            Contest contest = lookup.contest(id);
            long waited = System.nanoTime() - start;
            if (contest.status() == ContestStatus.CLOSED) {
                return RestResponse.ok(ContestReply.of(contest));
            }
            if (contest.waitingFor() != null && waited > WAIT_IF_STUCK.toNanos()) {
                throw ProblemException.unavailable(
                        "service-unavailable",
                        "Play has ended, and closing will finish by itself. " + contest.waitingFor());
            }
            if (waited > LONGEST_WAIT.toNanos()
                    || call.abandoned().getAsBoolean()
                    || !Waiting.pause(Duration.ofMillis(50))) {
                return RestResponse.accepted(ContestReply.of(contest));
            }
        }
    }

    @DELETE
    @Path("{id}")
    @Operation(
            summary = "Delete a contest",
            description = "Its keys stop working, and its entries' games are deleted in the background.")
    public void delete(@PathParam("id") String id) {
        endings.delete(lookup.contest(id).id());
    }

    private ContestReply add(Transaction transaction, Contest contest) {
        transaction.lock(ContestTable.quotaLock(contest.owner()));
        var table = new ContestTable(transaction.sql());
        quotas.requireRoomForAContest(transaction.sql(), contest.owner());
        table.insert(contest);
        transaction.afterCommit(baselines::wake);
        return ContestReply.of(contest);
    }
}
