package dev.yendor.contest.server.store;

import dev.yendor.contest.bundle.BundleDigest;
import dev.yendor.contest.bundle.PlayedGame;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.score.Outcome;
import dev.yendor.contest.server.store.EntryGameTable.Settled;
import dev.yendor.store.Database;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** A settled contest's games in the order of its bundle. They are read a page at a time, with no connection held between. */
public final class PlayedGames implements Iterable<PlayedGame> {
    private static final int TURNS_PER_PAGE = 200_000;
    private static final int MOST_GAMES_PER_PAGE = 500;

    private final Database database;
    private final Contest contest;
    private final int pageSize;

    public PlayedGames(Database database, Contest contest) {
        this.database = database;
        this.contest = contest;
        int longest = contest.lineup().sets().stream()
                .mapToInt(GameSet::maxTurns)
                .max()
                .orElseThrow();
        this.pageSize = Math.min(MOST_GAMES_PER_PAGE, TURNS_PER_PAGE / longest);
    }

    @Override
    public Iterator<PlayedGame> iterator() {
        return Stream.iterate(pageAfter(-1, ""), page -> !page.isEmpty(), page -> {
                    Settled last = page.get(page.size() - 1);
                    return pageAfter(last.gameIndex(), last.entryId());
                })
                .flatMap(List::stream)
                .map(this::played)
                .iterator();
    }

    private List<Settled> pageAfter(int index, String entry) {
        return database.read(sql -> new EntryGameTable(sql).after(contest.id(), index, entry, pageSize));
    }

    private PlayedGame played(Settled row) {
        var outcome = new Outcome(row.status() == EntryGame.Status.WON, row.points(), row.progress());
        List<String> commands =
                row.commands().isEmpty() ? List.of() : List.of(row.commands().split(" "));
        return new PlayedGame(
                row.entryId(),
                row.gameIndex(),
                contest.lineup().setOf(row.gameIndex()).game(),
                outcome.won(),
                outcome.score(),
                contest.showsProgress() ? outcome.progress() : null,
                commands,
                BundleDigest.ofGame(row.entryId(), row.gameIndex(), commands),
                row.hasNotes() == 0
                        ? null
                        : database.read(sql -> new EntryGameTable(sql).notes(row.entryId(), row.gameIndex())));
    }
}
