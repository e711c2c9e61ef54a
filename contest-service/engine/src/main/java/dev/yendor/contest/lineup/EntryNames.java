package dev.yendor.contest.lineup;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Keeps the names on one leaderboard apart. */
public final class EntryNames {
    private static final Set<String> BASELINES = Set.of("oracle", "random", "(oracle)", "(random)");

    private EntryNames() {}

    public static boolean isReserved(String name) {
        return BASELINES.contains(asRead(name));
    }

    /** The name among the others that a reader would take for this one. */
    public static Optional<String> findAlike(String name, Collection<String> others) {
        String wanted = asRead(name);
        return others.stream().filter(other -> asRead(other).equals(wanted)).findFirst();
    }

    /** Letter case, runs of spaces, invisible characters and the ways to encode one letter make no difference. */
    private static String asRead(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("\\p{Z}+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }
}
