package dev.yendor.games;

import dev.yendor.contracts.contest.GameHosting;
import dev.yendor.contracts.game.Baselines;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.PlayerNote;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Page;
import dev.yendor.store.Database;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What a contest, or anyone's statistics, needs of many games: their commands, and what players without skill would score. */
public final class GameRecords {
    /** A transcript and a baseline stop at so many turns, which is the most that a contest allows. */
    private static final int MOST_TURNS = 100_000;

    private static final int TURNS_PER_PAGE = 200_000;

    private final Database database;
    private final GameCache games;
    private final SearchRunner searches;
    private final GameLimits limits;

    /** A game's result and its commands. */
    public record Transcript(
            String id,
            GameStatus status,
            int turn,
            List<String> tags,
            @Nullable String forkedFrom,
            @Nullable Score score,
            @Schema(description = "The first 100,000") List<String> commands) {}

    GameRecords(Database database, GameCache games, SearchRunner searches, GameLimits limits) {
        this.limits = limits;
        this.database = database;
        this.games = games;
        this.searches = searches;
    }

    /** Newest first. No game is dealt or replayed, and a page of long games ends early. */
    public Page<Transcript> transcripts(Requester requester, @Nullable String cursor, int size) {
        String before = Page.idCursor(cursor);
        return database.read(sql -> {
            var tables = new GameTables(sql);
            List<StoredGame> found = tables.list(requester.owner(), new GameFilter(null, null, null), before, size + 1);
            int count = 0;
            for (long turns = 0; count < Math.min(size, found.size()) && turns < TURNS_PER_PAGE; count++) {
                turns += found.get(count).turn();
            }
            return Page.of(found, count, StoredGame::id).map(game -> transcript(tables, game));
        });
    }

    public Baselines baselines(Requester requester, String id) {
        Timeline<?, ?> timeline = games.timeline(requester.owner(), id);
        GameSettings settings = timeline.stored().settings();
        Long seed = settings.seed();
        Integer maxTurns = settings.maxTurns();
        if (seed == null || maxTurns == null || maxTurns > MOST_TURNS) {
            throw new BadInputException(Fault.of(
                    "no-baselines",
                    "Only a game with a seed, and a maxTurns of at most " + MOST_TURNS + ", has baselines."));
        }
        return searches.run(requester, supervisor -> Baselines.of(timeline.game(), seed, maxTurns, supervisor));
    }

    /** A game that is won or lost, with how near it came to the win. Only a lost game is played through for that. */
    GameHosting.EndedGame ended(Requester requester, String id) {
        StoredGame game = database.read(sql -> new GameTables(sql).get(requester.owner(), id));
        List<String> all =
                database.read(sql -> transcript(new GameTables(sql), game)).commands();
        Integer wonAt = game.wonAt();
        // An adventure may be played on after its win, to no effect.
        List<String> commands = wonAt == null ? all : all.subList(0, wonAt);
        double progress = wonAt != null
                ? 1
                : searches.run(requester, supervisor -> progress(games.of(requester.owner(), id), commands));
        List<PlayerNote> notes =
                database.read(sql -> new NoteTable(sql, limits.noteQuota()).between(id, 0, commands.size()));
        return new GameHosting.EndedGame(
                id, game.settings().tags(), wonAt != null, game.settings().best(), progress, commands, notes);
    }

    private static <C> double progress(Game<?, C> game, List<String> commands) {
        return game.progress(game.parseAll(commands));
    }

    private static Transcript transcript(GameTables tables, StoredGame game) {
        int openPage = game.turn() / JournalPage.TURNS;
        List<String> commands = IntStream.rangeClosed(0, openPage)
                .mapToObj(number -> number == openPage ? game.openPage() : tables.page(game.id(), number))
                .flatMap(page -> page.words().stream())
                .limit(MOST_TURNS)
                .toList();
        GameSettings settings = game.settings();
        return new Transcript(
                game.id(), game.status(), game.turn(), settings.tags(), settings.forkedFrom(), game.score(), commands);
    }
}
