package dev.yendor.games;

import static dev.yendor.http.Roles.ADMIN;

import dev.yendor.contracts.contest.GameHosting;
import dev.yendor.contracts.game.Baselines;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameGenerator;
import dev.yendor.contracts.game.GameTypes;
import dev.yendor.contracts.game.Seeds;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.http.Call;
import dev.yendor.http.Page;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.IdempotencyKey;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Singleton;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** What the contest service needs of a service's games. Each request does a short turn of work, for the owner that it names. */
@Singleton
@Path(GameHosting.PATH)
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed(ADMIN)
public class GameHostingResource {
    /** No further game is begun after this long, so that one contest cannot keep others waiting. */
    private static final long TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private static final int PAGE = 200;
    private static final int TRIAL_SEEDS = 3;

    /** Finding that a seed gives no game can take many seconds, and the caller does not wait for ever. */
    private static final long TRIAL_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Journal journal;
    private final GameTypes types;
    private final SearchRunner searches;
    private final EntrySecrets secrets;
    private final GameLimits limits;
    private final Call call;

    private record EntryGame(Integer maxTurns, boolean replay, List<String> tags) implements NewGame {}

    GameHostingResource(
            Journal journal,
            GameTypes types,
            SearchRunner searches,
            EntrySecrets secrets,
            GameLimits limits,
            Call call) {
        this.journal = journal;
        this.types = types;
        this.searches = searches;
        this.secrets = secrets;
        this.limits = limits;
        this.call = call;
    }

    /** Deals a game and drops it. Options are refused for want of a game only if several seeds give none. */
    @POST
    @Path("checks")
    @Operation(hidden = true)
    public GameHosting.Checked check(GameHosting.Order order) {
        GameGenerator generator = generator(order);
        Game<?, ?> game = searches.run(requester(), supervisor -> {
            long start = System.nanoTime();
            for (int trial = 1; ; trial++) {
                try {
                    return generator.deal(Seeds.orFresh(null), supervisor);
                } catch (BadInputException refusal) {
                    if (trial == TRIAL_SEEDS || System.nanoTime() - start > TRIAL_NANOS) {
                        throw refusal;
                    }
                }
            }
        });
        int asked = Math.min(order.maxTurns(), limits.turns());
        return new GameHosting.Checked(
                generator.version(), Math.min(asked, game.turnLimit().orElse(asked)));
    }

    /** The idempotency key covers two requests at once, and the search a later one: a second copy would be a free rehearsal. */
    @POST
    @Path("deals")
    @Operation(hidden = true)
    public GameHosting.Dealt deal(GameHosting.DealOnce request) {
        List<GameSummary> earlier = journal.list(requester(), new GameFilter(request.tag(), null, false), null, 1)
                .items();
        if (!earlier.isEmpty()) {
            return new GameHosting.Dealt(earlier.get(0).id());
        }
        GameGenerator generator = generator(request.order());
        var key = new IdempotencyKey(call.owner(), GameHosting.PATH, request.tag(), "", "");
        var once = new Requester(call.owner(), true, Optional.of(key), call.abandoned());
        var settings = new EntryGame(request.order().maxTurns(), false, List.of(request.tag()));
        return new GameHosting.Dealt(searches.run(once, supervisor -> generator.tryDeal(request.seed(), supervisor))
                .map(game -> journal.create(once, settings, () -> new Deal(game, request.seed(), generator.version()))
                        .id())
                .orElse(null));
    }

    @POST
    @Path("baselines")
    @Operation(hidden = true)
    public GameHosting.BaselinesPlayed baselines(GameHosting.PlayBaselines request) {
        GameGenerator generator = generator(request.order());
        long start = System.nanoTime();
        List<Baselines> played = new ArrayList<>();
        Requester requester = requester();
        for (long seed : request.seeds()) {
            Optional<Baselines> next = searches.run(
                    requester,
                    supervisor -> generator
                            .tryDeal(seed, supervisor)
                            .map(game ->
                                    Baselines.of(game, seed, request.order().maxTurns(), supervisor)));
            next.ifPresent(played::add);
            if (next.isEmpty() || isOver(start)) {
                return new GameHosting.BaselinesPlayed(played, next.isEmpty());
            }
        }
        return new GameHosting.BaselinesPlayed(played, false);
    }

    /** Resigns a page of games, and reads them. A move that races this is either in the result, or refused. */
    @POST
    @Path("endings")
    @Operation(hidden = true)
    public GameHosting.EndedGames end(@QueryParam("cursor") @Nullable String cursor) {
        long start = System.nanoTime();
        Page<GameSummary> page = journal.list(requester(), new GameFilter(null, null, false), cursor, PAGE);
        List<GameHosting.EndedGame> ended = new ArrayList<>();
        for (GameSummary game : page.items()) {
            if (game.status() == GameStatus.PLAYING) {
                unless(409, () -> journal.resign(requester(), game.id()));
            }
            ended.add(journal.records().ended(requester(), game.id()));
            if (isOver(start) && ended.size() < page.items().size()) {
                return new GameHosting.EndedGames(ended, game.id());
            }
        }
        return new GameHosting.EndedGames(ended, page.next());
    }

    @POST
    @Path("reveals")
    @Operation(hidden = true)
    public void reveal(GameHosting.Reveal request) {
        secrets.reveal(request.owners());
    }

    /** Deletes some of the owner's games or, once there are none, its last rows. */
    @DELETE
    @Operation(hidden = true)
    public GameHosting.Purged purge() {
        long start = System.nanoTime();
        List<GameSummary> games = journal.list(requester(), new GameFilter(null, null, null), null, PAGE)
                .items();
        for (int i = 0; i < games.size() && (i == 0 || !isOver(start)); i++) {
            String id = games.get(i).id();
            unless(404, () -> journal.delete(requester(), id));
        }
        if (games.isEmpty()) {
            secrets.forget(call.owner());
        }
        return new GameHosting.Purged(games.isEmpty());
    }

    private GameGenerator generator(GameHosting.Order order) {
        return GameGenerator.of(types.named(order.game()), order.options());
    }

    private Requester requester() {
        return Requester.of(call);
    }

    private static boolean isOver(long start) {
        return System.nanoTime() - start > TURN_NANOS;
    }

    /** Does a step that someone else may just have done. */
    private static void unless(int status, Runnable step) {
        try {
            step.run();
        } catch (ProblemException refusal) {
            if (refusal.problem().status() != status) {
                throw refusal;
            }
        }
    }
}
