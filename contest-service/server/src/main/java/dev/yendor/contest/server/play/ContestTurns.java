package dev.yendor.contest.server.play;

import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestTable;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.http.ProblemException;
import dev.yendor.store.Database;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The step of a background loop that contests share, on one replica at a time. Owners take turns by time: the next turn goes
 * to the one whose contests have had the least, so slow games keep quick ones waiting for one turn at most.
 */
public final class ContestTurns {
    private final Database database;
    private final String name;
    private final Function<ContestTable, List<Contest>> needy;
    private final Predicate<Contest> work;
    private final LongSupplier clock;

    /** The time that each owner who has work has been given. Only the loop's thread uses it. */
    private final Map<String, Long> spent = new HashMap<>();

    /**
     * @param needy gives one contest of each owner that has work
     * @param work takes a short turn, and returns whether the contest advanced
     */
    public ContestTurns(
            Database database,
            String name,
            Function<ContestTable, List<Contest>> needy,
            Predicate<Contest> work,
            LongSupplier clock) {
        this.database = database;
        this.name = name;
        this.needy = needy;
        this.work = work;
        this.clock = clock;
    }

    public String name() {
        return name;
    }

    /** Returns whether a contest advanced. One whose game service refuses is told why, and holds up no other. */
    public boolean take() {
        var advanced = new AtomicBoolean();
        if (!due().isEmpty()) {
            database.exclusively(name, () -> advanced.set(due().stream().anyMatch(this::giveTurn)));
        }
        return advanced.get();
    }

    /** In the order of their turns. A newcomer starts level with the owner who has had least, and goes first. */
    private List<Contest> due() {
        List<Contest> due = database.read(sql -> needy.apply(new ContestTable(sql)));
        spent.keySet().retainAll(due.stream().map(Contest::owner).collect(Collectors.toSet()));
        long least = spent.values().stream().min(Long::compare).orElse(0L);
        due.forEach(contest -> spent.putIfAbsent(contest.owner(), least - 1));
        return due.stream()
                .sorted(Comparator.comparingLong(contest -> spent.getOrDefault(contest.owner(), 0L)))
                .toList();
    }

    private boolean giveTurn(Contest contest) {
        long start = clock.getAsLong();
        try {
            boolean advanced = work.test(contest);
            if (advanced) {
                note(contest, null);
            }
            return advanced;
        } catch (ProblemException | BadInputException refusal) {
            note(contest, refusal.getMessage());
            return false;
        } finally {
            spent.merge(contest.owner(), clock.getAsLong() - start, Long::sum);
        }
    }

    private void note(Contest contest, @Nullable String reason) {
        if (!Objects.equals(reason, contest.waitingFor())) {
            database.change(transaction -> new ContestTable(transaction.sql()).setWaitingFor(contest.id(), reason));
        }
    }
}
