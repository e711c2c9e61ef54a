package dev.yendor.games;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameTypes;
import dev.yendor.contracts.game.PlayerNote;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.http.Page;
import dev.yendor.http.ProblemException;
import dev.yendor.http.Tags;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.admission.BusyException;
import dev.yendor.store.Database;
import dev.yendor.store.Idempotency;
import dev.yendor.store.Quota;
import dev.yendor.store.StaleException;
import dev.yendor.store.Transaction;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Everything that can be done with stored games. No rule runs inside a transaction: a change is worked out first, and commits
 * with its events only if the game is still as it was read. So clients on any number of replicas never lose or double a command.
 */
public final class Journal {
    /** Only other replicas can overtake a request, and each time they do, one of theirs has succeeded. */
    private static final int ATTEMPTS = 100;

    private final Database database;
    private final GameEvents events;
    private final SearchRunner searches;
    private final GameLimits limits;
    private final Quota quota;
    private final GameCache games;
    private final Replies replies;

    /** This replica's requests for one game take turns, instead of overtaking each other. */
    private final LoadingCache<String, Lock> turns =
            Caffeine.newBuilder().weakValues().executor(Runnable::run).build(id -> new ReentrantLock(true));

    Journal(
            Database database,
            Idempotency idempotency,
            GameEvents events,
            SearchRunner searches,
            GameLimits limits,
            GameTypes types) {
        this.database = database;
        this.events = events;
        this.searches = searches;
        this.limits = limits;
        quota = limits.gameQuota();
        games = new GameCache(database, types);
        replies = new Replies(idempotency, games, limits);
        types.names().forEach(events::expect);
    }

    /** @param dealer not called for a repeated request */
    public GameReply create(Requester requester, NewGame options, Supplier<Deal> dealer) {
        if (options.maxTurns() != null && options.maxTurns() < 1) {
            throw new BadInputException(Fault.in("maxTurns", "out-of-range", "A game needs at least one turn."));
        }
        List<String> tags = Tags.of(options.tags());
        return replies.earlier(requester).orElseGet(() -> {
            Deal deal = dealer.get();
            return start(requester, deal.game(), deal, options, tags);
        });
    }

    /** The game is solved now, so that the command which wins it need not wait for its score. */
    private <S> GameReply start(Requester requester, Game<S, ?> game, Deal deal, NewGame options, List<String> tags) {
        if (options.replay() && !game.hasWin()) {
            throw noWin("replay", game);
        }
        Integer best =
                game.hasWin() ? searches.solve(game, game.start(), requester).length() : null;
        var settings = new GameSettings(
                game.name(),
                deal.seed(),
                deal.generatorVersion(),
                game.solvesOptimally() ? best : null,
                game.solvesOptimally() ? null : best,
                options.maxTurns(),
                options.replay(),
                tags,
                null,
                null);
        String state = game.save(game.start());
        var stored = new StoredGame(
                Ids.next(),
                requester.owner(),
                settings,
                GameStatus.PLAYING,
                0,
                null,
                0,
                state,
                JournalPage.startingAt(state));
        return replies.commit(requester, GameReply.of(game, stored, null, limits), adding(stored, game.setup()));
    }

    public GameReply command(Requester requester, String id, CommandsRequest request) {
        limits.checkCommands(request.commands());
        if (request.hasNote()) {
            NoteTable.check(request.note(), request.commands());
        }
        return change(requester, id, timeline -> command(requester, timeline, request));
    }

    private <S, C> GameReply command(Requester requester, Timeline<S, C> timeline, CommandsRequest request) {
        List<C> commands = timeline.parse(request.commands());
        Integer expectedTurn = request.expectedTurn();
        StoredGame before = timeline.stored();
        if (!before.takesCommands(timeline.game())) {
            throw over(before);
        }
        if (expectedTurn != null && expectedTurn != before.turn()) {
            throw ProblemException.conflict(
                    "stale-turn", "The game is at turn " + before.turn() + ", not " + expectedTurn + ".");
        }
        Timeline.Played played = timeline.play(commands);
        StoredGame after = played.after();
        if (after.turn() > limits.turns()) {
            throw new BadInputException(limits.tooManyTurns("commands"));
        }
        return replies.commit(requester, GameReply.of(timeline.game(), after, played.steps(), limits), transaction -> {
            var tables = new GameTables(transaction.sql());
            tables.update(before, after);
            played.pages().forEach((number, page) -> tables.addPage(after.id(), number, page));
            if (request.hasNote()) {
                notes(transaction.sql()).add(after, new PlayerNote(before.turn() + 1, request.note(), request.usage()));
            }
            events.commanded(transaction, after, played.steps());
            Integer wonAt = after.wonAt();
            if (wonAt != null && before.wonAt() == null) {
                events.won(transaction, after, wonAt, played.replay());
            } else if (after.status() == GameStatus.LOST) {
                events.lost(transaction, after, Loss.of(timeline.game(), after));
            }
        });
    }

    /** @param tags null keeps the original's */
    public GameReply fork(Requester requester, String id, @Nullable Integer turn, @Nullable List<String> tags) {
        return replies.earlier(requester).orElseGet(() -> {
            Timeline<?, ?> timeline = games.timeline(requester.owner(), id);
            StoredGame original = timeline.stored();
            StoredGame fork = timeline.rewind(requireNonNullElse(turn, original.turn()))
                    .forked(Ids.next(), tags == null ? original.settings().tags() : Tags.of(tags));
            Consumer<Transaction> add = adding(fork, timeline.game().setup());
            return replies.commit(requester, GameReply.of(timeline.game(), fork, null, limits), transaction -> {
                lock(transaction, requester, id);
                add.accept(transaction);
                new GameTables(transaction.sql()).copyPages(id, fork);
                notes(transaction.sql()).copy(id, fork);
            });
        });
    }

    public GameReply resign(Requester requester, String id) {
        return change(requester, id, timeline -> {
            StoredGame before = timeline.stored();
            if (before.status() != GameStatus.PLAYING) {
                throw over(before);
            }
            return replies.commit(
                    requester, GameReply.of(timeline.game(), before.resigned(), null, limits), transaction -> {
                        new GameTables(transaction.sql()).update(before, before.resigned());
                        events.lost(transaction, before, Loss.RESIGNED);
                    });
        });
    }

    /** Works out and commits a change to the game as it is now, again if another replica changes it first. */
    private GameReply change(Requester requester, String id, Function<Timeline<?, ?>, GameReply> attempt) {
        Lock turn = requireNonNull(turns.get(requester.owner() + " " + id));
        turn.lock();
        try {
            return StaleException.retrying(
                    ATTEMPTS,
                    () -> {
                        // In this order: if the game already shows this request's change, its reply is found too.
                        Timeline<?, ?> timeline = games.timeline(requester.owner(), id);
                        return replies.earlier(requester).orElseGet(() -> attempt.apply(timeline));
                    },
                    () -> new BusyException(
                            "busy", "Other requests keep changing this game. This one changed nothing."));
        } finally {
            turn.unlock();
        }
    }

    public void delete(Requester requester, String id) {
        database.change(transaction -> {
            StoredGame game = lock(transaction, requester, id);
            notes(transaction.sql()).release(game);
            new GameTables(transaction.sql()).delete(game);
            quota.charge(transaction.sql(), game.owner(), -1);
            replies.forget(transaction, game);
        });
        games.forget(id);
    }

    /** The owner's hint is counted, durably, before it is given, unless the game is already decided. An admin's is not. */
    public Solution hint(Requester requester, String id) {
        Timeline<?, ?> timeline = games.timeline(requester.owner(), id);
        return hint(requester, timeline.game(), timeline.stored());
    }

    private <S> Solution hint(Requester requester, Game<S, ?> game, StoredGame stored) {
        if (!game.hasWin()) {
            throw noWin("hint", game);
        }
        if (stored.status() != GameStatus.PLAYING) {
            return stored.status() == GameStatus.WON ? Solution.of(List.of()) : Solution.UNWINNABLE;
        }
        Solution solution = searches.solve(game, game.restore(stored.state()), requester);
        if (requester.isOwner()) {
            database.change(transaction -> new GameTables(transaction.sql()).countHint(stored.id()));
        }
        return solution;
    }

    public GameReply read(Requester requester, String id, @Nullable Integer turn) {
        Timeline<?, ?> timeline = games.timeline(requester.owner(), id);
        return GameReply.of(timeline.game(), timeline.at(turn), null, limits);
    }

    /** The rules of a game, and its saved state now or at a past turn. */
    public Position position(Requester requester, String id, @Nullable Integer turn) {
        Timeline<?, ?> timeline = games.timeline(requester.owner(), id);
        return new Position(timeline.game(), timeline.at(turn).state());
    }

    /** Oldest first. The cursor is the turn to go on from. */
    public Page<PastStep> history(Requester requester, String id, @Nullable String cursor, int size) {
        int after = Page.numberCursor(cursor);
        List<PastStep> steps = games.timeline(requester.owner(), id).history(after, size + 1);
        Map<Integer, PlayerNote> notes = database.read(sql -> notes(sql).between(id, after, after + size)).stream()
                .collect(Collectors.toMap(PlayerNote::turn, note -> note));
        return Page.of(steps, size, step -> String.valueOf(step.turn())).map(step -> step.with(notes.get(step.turn())));
    }

    public Stage stage(Requester requester, String id) {
        return games.timeline(requester.owner(), id).stage();
    }

    public Page<GameSummary> list(Requester requester, GameFilter filter, @Nullable String cursor, int size) {
        String before = Page.idCursor(cursor);
        List<StoredGame> found =
                database.read(sql -> new GameTables(sql).list(requester.owner(), filter, before, size + 1));
        return Page.of(found, size, StoredGame::id).map(GameSummary::of);
    }

    public GameRecords records() {
        return new GameRecords(database, games, searches, limits);
    }

    private NoteTable notes(Handle sql) {
        return new NoteTable(sql, limits.noteQuota());
    }

    private Consumer<Transaction> adding(StoredGame stored, String setup) {
        return transaction -> {
            new GameTables(transaction.sql()).insert(stored, setup);
            quota.charge(transaction.sql(), stored.owner(), 1);
            events.created(transaction, stored);
        };
    }

    private static StoredGame lock(Transaction transaction, Requester requester, String id) {
        transaction.lock(id);
        return new GameTables(transaction.sql()).get(requester.owner(), id);
    }

    private static ProblemException over(StoredGame game) {
        String how = game.status() == GameStatus.WON ? "won" : "lost";
        return ProblemException.conflict(
                "game-over", "The game is " + how + ". Fork it at an earlier turn to play on.");
    }

    private static BadInputException noWin(String wanted, Game<?, ?> game) {
        return new BadInputException(
                Fault.of("no-win", "The " + game.name() + " has no win, so it has no " + wanted + "."));
    }
}
