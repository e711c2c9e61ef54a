package dev.yendor.contest.lineup;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All the games of a contest. They are numbered from 0, through one set after another. */
public record Lineup(List<GameSet> sets) {
    public static final int MOST_SETS = 100;
    public static final int MOST_GAMES = 100_000;
    public static final int MOST_TURNS = 100_000;

    /** @throws BadInputException if a number is out of range */
    public Lineup {
        sets = List.copyOf(sets);
        List<Fault> faults = new ArrayList<>();
        require(faults, "games", "the number of sets", sets.size(), MOST_SETS);
        for (int i = 0; i < Math.min(sets.size(), MOST_SETS); i++) {
            require(faults, "games[" + i + "].count", "it", sets.get(i).count(), MOST_GAMES);
            require(faults, "games[" + i + "].maxTurns", "it", sets.get(i).maxTurns(), MOST_TURNS);
        }
        if (faults.isEmpty()) {
            require(faults, "games", "the sum of the counts", size(sets), MOST_GAMES);
        }
        if (!faults.isEmpty()) {
            throw new BadInputException(faults);
        }
    }

    public int size() {
        return size(sets);
    }

    public boolean has(int index) {
        return index >= 0 && index < size();
    }

    /** The set of a game that the lineup {@link #has}. */
    public GameSet setOf(int index) {
        int end = 0;
        for (GameSet set : sets) {
            end += set.count();
            if (index < end) {
                return set;
            }
        }
        throw new IndexOutOfBoundsException(index);
    }

    /** The index after the last game of the set that has this one. */
    public int endOfSet(int index) {
        int end = 0;
        for (int set = 0; end <= index; set++) {
            end += sets.get(set).count();
        }
        return end;
    }

    /** How many games there are of each kind, in the order of their first sets. */
    public Map<String, Integer> countsByKind() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        sets.forEach(set -> counts.merge(set.game(), set.count(), Integer::sum));
        return counts;
    }

    private static int size(List<GameSet> sets) {
        return sets.stream().mapToInt(GameSet::count).sum();
    }

    private static void require(List<Fault> faults, String field, String what, int value, int most) {
        if (value < 1 || value > most) {
            faults.add(Fault.in(field, "out-of-range", what + " must be from 1 to " + most + ", not " + value));
        }
    }
}
