package dev.yendor.contest.server.api;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.PLAYER;
import static dev.yendor.http.Roles.USER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.contest.lineup.EntryNames;
import dev.yendor.contest.server.api.ContestLookup.InContest;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestStatus;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.contest.server.store.Entry;
import dev.yendor.contest.server.store.EntryTable;
import dev.yendor.contracts.contest.EntryAccess;
import dev.yendor.contracts.contest.EntryKey;
import dev.yendor.contracts.hash.Hashes;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Call;
import dev.yendor.http.HttpSettings;
import dev.yendor.http.Page;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.Waiting;
import dev.yendor.store.Database;
import dev.yendor.store.Idempotency;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A contest's entries, and their keys. */
@Path("/v1/contests")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Contests")
@RolesAllowed({USER, ADMIN_FOR_OTHERS})
public class EntriesResource {
    private static final String OWNER = "Whose its games are, for an admin's `?owner=`";

    private static final String KEY_ID = "Tells its key from those before and after, and gives nothing of it away";
    private static final int KEY_ID_DIGITS = 16;

    private static final String AGENT = "What played, in the entrant's own words: any object of up to 16 KiB";
    private static final int MOST_AGENT_BYTES = 16 << 10;

    private final ContestQuotas quotas;
    private final Database database;
    private final Idempotency idempotency;
    private final ContestLookup lookup;
    private final ContestLimits limits;
    private final Optional<String> sharedSecret;
    private final Call call;

    @Schema(examples = "{\"name\": \"ann's bot\"}")
    public record NewEntry(
            @Schema(description = "Unlike every other entry's, and neither `oracle` nor `random`")
            String name,

            @Schema(description = AGENT, type = SchemaType.OBJECT, implementation = Object.class) @Nullable
            ObjectNode agent) {}

    public record EntryAgent(
            @Schema(description = AGENT, type = SchemaType.OBJECT, implementation = Object.class)
            ObjectNode agent) {}

    public record EntrySummary(
            String id,
            String name,

            @Schema(description = OWNER) String owner,

            @Schema(description = "Whether it has no key in force")
            boolean withdrawn,

            @Schema(description = KEY_ID) @Nullable String keyId,

            @Schema(description = AGENT, type = SchemaType.OBJECT, implementation = Object.class) @Nullable
            ObjectNode agent) {}

    public record EntryWithKey(
            String id,
            String name,

            @Schema(description = "Shown once. It can only play this entry")
            String key,

            @Schema(description = KEY_ID) String keyId,

            @Schema(description = OWNER) String owner,

            @Schema(description = "The path under which its games are dealt")
            String games) {}

    public record OwnEntry(
            String id,
            String name,
            @Schema(description = "The contest's id") String contest,
            String contestName,
            ContestStatus status,

            @Schema(description = "The games are numbered from 0 up to but not including this")
            int size,

            String commitment,
            @Nullable String deadline,

            @Schema(description = "The path under which its games are dealt")
            String games) {}

    EntriesResource(
            Database database,
            Idempotency idempotency,
            ContestLookup lookup,
            ContestLimits limits,
            HttpSettings http,
            Call call,
            ContestQuotas quotas) {
        this.quotas = quotas;
        this.database = database;
        this.idempotency = idempotency;
        this.lookup = lookup;
        this.limits = limits;
        this.sharedSecret = http.secret();
        this.call = call;
    }

    @POST
    @RolesAllowed(USER)
    @Path("{id}/entries")
    @Operation(
            summary = "Create an entry",
            description = "Gives the key for its entrant. No game is dealt until it is asked for.")
    @APIResponse(
            responseCode = "201",
            description = "The entry, with its key",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = EntryWithKey.class)))
    @APIResponse(responseCode = "409", description = "`contest-closed`, or `name-taken`")
    public RestResponse<EntryWithKey> create(@PathParam("id") String id, NewEntry request) {
        Contest contest = lookup.contest(id);
        var entry = new Entry(Ids.next(), id, Names.checkedForEntry(request.name()), EntryKey.freshNonce());
        Entry added = idempotency.write(call.idempotencyKey(), Entry.class, transaction -> {
            transaction.lock(ContestTable.quotaLock(contest.owner()));
            transaction.lock(id);
            new ContestTable(transaction.sql()).get(contest.owner(), id).requireOpen();
            var entries = new EntryTable(transaction.sql());
            if (entries.countIn(id) >= limits.entries()) {
                throw limits.tooManyEntries();
            }
            EntryNames.findAlike(entry.name(), entries.names(id).values()).ifPresent(taken -> {
                throw ProblemException.conflict(
                        "name-taken", "This contest has an entry named '" + taken + "' already.");
            });
            entries.insert(entry);
            if (request.agent() != null) {
                entries.setAgent(entry.id(), checked(request.agent()));
            }
            quotas.requireEntriesToFit(transaction.sql(), contest.owner());
            return entry;
        });
        return RestResponse.status(RestResponse.Status.CREATED, withKey(new InContest(contest, added)));
    }

    @GET
    @Path("{id}/entries")
    @Operation(summary = "List entries", description = "Newest first, without their keys.")
    public Page<EntrySummary> list(
            @PathParam("id") String id,
            @QueryParam("name") @Nullable String name,
            @QueryParam("limit") @Nullable Integer limit,
            @QueryParam("cursor") @Nullable String cursor) {
        Contest contest = lookup.contest(id);
        int size = Page.size(limit);
        String before = Page.idCursor(cursor);
        return Page.of(
                        database.read(sql -> new EntryTable(sql).list(contest.id(), name, before, size + 1)),
                        size,
                        Entry::id)
                .map(entry -> new EntrySummary(
                        entry.id(),
                        entry.name(),
                        contest.ownerOf(entry),
                        entry.nonce() == null,
                        entry.nonce() == null ? null : idOf(keyOf(entry)),
                        database.read(sql -> new EntryTable(sql).agent(entry.id()))));
    }

    @GET
    @Path("entry")
    @RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Read own entry",
            description = "What an entry's key is for: all that its holder needs to play.")
    public OwnEntry own() {
        InContest own = lookup.callersEntry();
        Contest contest = own.contest();
        return new OwnEntry(
                own.entry().id(),
                own.entry().name(),
                contest.id(),
                contest.name(),
                contest.shownStatus(),
                contest.lineup().size(),
                contest.secret().commitment(),
                Objects.toString(contest.deadline(), null),
                own.gamesPath());
    }

    @PUT
    @Path("entry/agent")
    @RolesAllowed(PLAYER)
    @Operation(
            summary = "Describe own agent",
            description = "Says what plays this key's entry. The organiser and the bundle show it.")
    @APIResponse(responseCode = "204", description = "It is stored")
    @APIResponse(responseCode = "409", description = "`contest-closed`")
    public void describe(EntryAgent request) {
        InContest own = lookup.callersEntry();
        database.change(transaction -> {
            transaction.lock(own.contest().id());
            new ContestTable(transaction.sql())
                    .get(own.contest().owner(), own.contest().id())
                    .requireOpen();
            new EntryTable(transaction.sql()).setAgent(own.entry().id(), checked(request.agent()));
        });
    }

    @DELETE
    @Path("{id}/entries/{entry}/key")
    @Operation(
            summary = "Withdraw an entry key",
            description = "After the reply, no gateway accepts it. The entry's games and results stay.")
    public void withdraw(@PathParam("id") String id, @PathParam("entry") String entry) {
        String found = lookup.entry(id, entry).entry().id();
        database.change(transaction -> new EntryTable(transaction.sql()).setNonce(found, null));
        Waiting.pause(EntryAccess.LEASE);
    }

    @POST
    @RolesAllowed(USER)
    @Path("{id}/entries/{entry}/key")
    @Operation(summary = "Replace an entry key", description = "Withdraws any key that it has, and gives a new one.")
    public EntryWithKey replace(@PathParam("id") String id, @PathParam("entry") String entry) {
        InContest found = lookup.entry(id, entry);
        var renewed = new Entry(entry, id, found.entry().name(), EntryKey.freshNonce());
        Entry stored = idempotency.write(call.idempotencyKey(), Entry.class, transaction -> {
            new EntryTable(transaction.sql()).setNonce(entry, renewed.nonce());
            return renewed;
        });
        Waiting.pause(EntryAccess.LEASE);
        return withKey(new InContest(found.contest(), stored));
    }

    private EntryWithKey withKey(InContest found) {
        Entry entry = found.entry();
        String key = keyOf(entry);
        return new EntryWithKey(entry.id(), entry.name(), key, idOf(key), found.owner(), found.gamesPath());
    }

    private String keyOf(Entry entry) {
        return new EntryKey(entry.id(), requireNonNull(entry.nonce())).sign(sharedSecret);
    }

    private static String idOf(String key) {
        return Hashes.sha256Hex(key.getBytes(UTF_8)).substring(0, KEY_ID_DIGITS);
    }

    private static ObjectNode checked(ObjectNode agent) {
        if (Json.bytes(agent).length > MOST_AGENT_BYTES) {
            throw new BadInputException(
                    Fault.in("agent", "out-of-range", "As JSON, it may take at most " + MOST_AGENT_BYTES + " bytes."));
        }
        return agent;
    }
}
