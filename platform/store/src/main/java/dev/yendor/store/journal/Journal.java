package dev.yendor.store.journal;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.http.Ids;
import dev.yendor.http.Page;
import dev.yendor.http.ProblemException;
import dev.yendor.http.Tags;
import dev.yendor.store.Database;
import dev.yendor.store.Idempotency;
import dev.yendor.store.Transaction;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Everything that can be done with stored games. Each change takes its game's lock and commits with its events, so
 * clients on any number of replicas never lose or double a command. No search runs inside a transaction.
 */
public final class Journal {
    private final Database database;
    private final Idempotency idempotency;
    private final GameEvents events;
    private final Searches searches;
    private final GameLimits limits;
    private final Setups setups;

    Journal(Journals parts, Setups setups) {
        this.database = parts.database();
        this.idempotency = parts.idempotency();
        this.events = parts.events();
        this.searches = parts.searches();
        this.limits = parts.limits();
        this.setups = setups;
    }

    /** @param dealer not called for a repeated request */
    public GameReply create(Asker asker, GameOptions options, Supplier<Deal> dealer) {
        if (options.maxTurns() != null && options.maxTurns() < 1) {
            throw new BadInputException(Fault.in("maxTurns", "out-of-range", "A game needs at least one turn."));
        }
        List<String> tags = Tags.of(options.tags());
        return idempotency.earlier(asker.key(), GameReply.class).orElseGet(() -> {
            Deal deal = dealer.get();
            return start(asker, deal.game(), deal, options, tags);
        });
    }

    /** The game is solved now, so that the command which wins it need not wait for its score. */
    private <S> GameReply start(Asker asker, Game<S, ?> game, Deal deal, GameOptions options, List<String> tags) {
        if (options.replay() && !game.hasWin()) {
            throw noWin("replay", game);
        }
        Integer optimal = game.hasWin()
                ? searches.solve(game, game.start(), asker.abandoned()).length()
                : null;
        var terms = new Terms(
                game.kind(),
                deal.seed(),
                deal.generatorVersion(),
                optimal,
                options.maxTurns(),
                options.replay(),
                tags,
                null,
                null);
        String state = game.save(game.start());
        var stored = new StoredGame(
                Ids.next(), asker.owner(), terms, GameStatus.PLAYING, 0, null, 0, state, JournalPage.startingAt(state));
        return idempotency.write(asker.key(), GameReply.class, transaction -> add(transaction, game, stored));
    }

    public GameReply command(Asker asker, String id, List<String> commands, @Nullable Integer expectedTurn) {
        limits.checkCommands(commands);
        return command(asker, id, setups.of(asker.owner(), id), commands, expectedTurn);
    }

    private <S, C> GameReply command(
            Asker asker, String id, Game<S, C> game, List<String> texts, @Nullable Integer expectedTurn) {
        List<C> commands = game.parseAll(texts);
        return idempotency.write(asker.key(), GameReply.class, transaction -> {
            var tables = new GameTables(transaction.sql());
            StoredGame before = lock(transaction, asker, id);
            if (!before.takesCommands(game)) {
                throw over(before);
            }
            if (expectedTurn != null && expectedTurn != before.turn()) {
                throw ProblemException.conflict(
                        "stale-turn", "The game is at turn " + before.turn() + ", not " + expectedTurn + ".");
            }
            Timeline.Played played = new Timeline<>(game, before, tables).play(commands);
            StoredGame after = played.after();
            limits.checkTurn(after.turn());
            events.commanded(transaction, after, played.steps());
            Integer wonAt = after.wonAt();
            if (wonAt != null && before.wonAt() == null) {
                events.won(
                        transaction,
                        after,
                        wonAt,
                        after.terms().replay() ? new Timeline<>(game, after, tables).stage(wonAt) : null);
            } else if (after.status() == GameStatus.LOST) {
                events.lost(transaction, after, "maxTurns");
            }
            return GameReply.of(game, after, played.steps());
        });
    }

    /** @param tags null keeps the original's */
    public GameReply fork(Asker asker, String id, @Nullable Integer turn, @Nullable List<String> tags) {
        return idempotency.earlier(asker.key(), GameReply.class).orElseGet(() -> {
            Game<?, ?> game = setups.of(asker.owner(), id);
            return idempotency.write(asker.key(), GameReply.class, transaction -> {
                var tables = new GameTables(transaction.sql());
                StoredGame original = lock(transaction, asker, id);
                StoredGame fork = new Timeline<>(game, original, tables)
                        .rewind(requireNonNullElse(turn, original.turn()))
                        .forked(Ids.next(), tags == null ? original.terms().tags() : Tags.of(tags));
                GameReply reply = add(transaction, game, fork);
                tables.copyPages(id, fork);
                return reply;
            });
        });
    }

    public GameReply resign(Asker asker, String id) {
        Game<?, ?> game = setups.of(asker.owner(), id);
        return idempotency.write(asker.key(), GameReply.class, transaction -> {
            StoredGame before = lock(transaction, asker, id);
            if (before.status() != GameStatus.PLAYING) {
                throw over(before);
            }
            new GameTables(transaction.sql()).update(before, before.resigned());
            events.lost(transaction, before, "resigned");
            return GameReply.of(game, before.resigned(), null);
        });
    }

    public void delete(Asker asker, String id) {
        database.change(transaction -> new GameTables(transaction.sql()).delete(lock(transaction, asker, id)));
        setups.forget(id);
    }

    /** A hint is counted, durably, before it is given, unless the game is already decided. */
    public Solution hint(Asker asker, String id) {
        return hint(asker, id, setups.of(asker.owner(), id));
    }

    private <S> Solution hint(Asker asker, String id, Game<S, ?> game) {
        StoredGame stored = database.read(sql -> new GameTables(sql).get(asker.owner(), id));
        if (!game.hasWin()) {
            throw noWin("hint", game);
        }
        if (stored.status() != GameStatus.PLAYING) {
            return stored.status() == GameStatus.WON ? Solution.of(List.of()) : Solution.UNWINNABLE;
        }
        Solution solution = searches.solve(game, game.restore(stored.state()), asker.abandoned());
        database.change(transaction -> {
            StoredGame latest = lock(transaction, asker, id);
            new GameTables(transaction.sql()).update(latest, latest.hinted());
        });
        return solution;
    }

    public GameReply read(Asker asker, String id, @Nullable Integer turn) {
        return onTimeline(asker, id, timeline -> timeline.show(turn));
    }

    /** Oldest first. The cursor is the turn to go on from. */
    public Page<PastStep> history(Asker asker, String id, @Nullable String cursor, int size) {
        if (cursor != null && !cursor.matches("\\d{1,9}")) {
            throw badCursor();
        }
        int after = cursor == null ? 0 : Integer.parseInt(cursor);
        return Page.of(
                onTimeline(asker, id, timeline -> timeline.history(after, size + 1)),
                size,
                step -> String.valueOf(step.turn()));
    }

    public Stage stage(Asker asker, String id) {
        return onTimeline(asker, id, Timeline::stage);
    }

    public Page<GameSummary> list(
            Asker asker, @Nullable String tag, @Nullable GameStatus status, @Nullable String cursor, int size) {
        if (cursor != null && Ids.createdAt(cursor).isEmpty()) {
            throw badCursor();
        }
        List<StoredGame> games =
                database.read(sql -> new GameTables(sql).list(asker.owner(), tag, status, cursor, size + 1));
        return Page.of(games, size, StoredGame::id).map(GameSummary::of);
    }

    private <T> T onTimeline(Asker asker, String id, Function<Timeline<?, ?>, T> reader) {
        Game<?, ?> game = setups.of(asker.owner(), id);
        return database.read(sql -> {
            var tables = new GameTables(sql);
            return reader.apply(new Timeline<>(game, tables.get(asker.owner(), id), tables));
        });
    }

    private GameReply add(Transaction transaction, Game<?, ?> game, StoredGame stored) {
        limits.checkGames(new GameTables(transaction.sql()).insert(stored, game.setup()));
        events.created(transaction, stored);
        return GameReply.of(game, stored, null);
    }

    private static StoredGame lock(Transaction transaction, Asker asker, String id) {
        transaction.lock(id);
        return new GameTables(transaction.sql()).get(asker.owner(), id);
    }

    private static ProblemException over(StoredGame game) {
        String how = game.status() == GameStatus.WON ? "won" : "lost";
        return ProblemException.conflict(
                "game-over", "The game is " + how + ". Fork it at an earlier turn to play on.");
    }

    private static BadInputException noWin(String wanted, Game<?, ?> game) {
        return new BadInputException(
                Fault.of("no-win", "The " + game.kind() + " has no win, so it has no " + wanted + "."));
    }

    private static BadInputException badCursor() {
        return new BadInputException(Fault.in("cursor", "bad-cursor", "Give the 'next' of the page before, as it is."));
    }
}
