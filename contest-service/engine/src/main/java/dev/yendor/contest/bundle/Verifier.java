package dev.yendor.contest.bundle;

import static dev.yendor.contest.bundle.MismatchException.check;

import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Secret;
import dev.yendor.contest.lineup.Suite;
import dev.yendor.contest.score.Leaderboard;
import dev.yendor.contest.score.Leaderboard.Baseline;
import dev.yendor.contest.score.Leaderboard.Standing;
import dev.yendor.contest.score.Outcome;
import dev.yendor.contest.score.Scoreboard;
import dev.yendor.contest.score.Tally;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Deals a contest again from its secret, replays its games and recomputes its leaderboard. Every method throws
 * {@link MismatchException} at the first difference. Games may come in any order, but are quickest by index, as a
 * bundle has them: each is then dealt once.
 */
public final class Verifier {
    private final Claim claim;
    private final Dealer dealer;
    private final Secret secret;
    private final Scoreboard scoreboard;
    private final Map<String, String> names = new HashMap<>();
    private final Map<Integer, Map<String, String>> hashes = new TreeMap<>();
    private final BitSet baselinesCounted = new BitSet();
    private @Nullable DealtGame<?, ?> latest;
    private int latestIndex = -1;

    public Verifier(Claim claim, Dealer dealer) {
        if (!Secret.isValid(claim.secret())
                || !new Secret(claim.secret()).commitment().equals(claim.commitment())) {
            throw new MismatchException("the secret does not hash to the commitment");
        }
        check("the size", claim.size(), claim.lineup().size());
        if (claim.seedsPerGame() < 1 || claim.seedsPerGame() > Secret.SEEDS_A_GAME) {
            throw new MismatchException("seedsPerGame must be from 1 to " + Secret.SEEDS_A_GAME);
        }
        String suite = claim.suite();
        if (suite != null && !Suite.named(suite).map(Suite::lineup).equals(Optional.of(claim.lineup()))) {
            throw new MismatchException("the games are not those of the suite " + suite + " as this release has it");
        }
        this.claim = claim;
        this.dealer = dealer;
        this.secret = new Secret(claim.secret());
        this.scoreboard = new Scoreboard(claim.lineup(), claim.leaderboard().hasProgress());
        for (Standing row : claim.leaderboard().items()) {
            if (names.put(row.entry(), row.name()) != null) {
                throw new MismatchException("entry " + row.entry() + " is on the leaderboard twice");
            }
        }
    }

    public void replay(PlayedGame played) {
        String where = "game " + played.index() + " of '" + names.getOrDefault(played.entry(), played.entry()) + "'";
        if (!names.containsKey(played.entry())) {
            throw new MismatchException(where + " was added: the leaderboard has no such entry");
        }
        if (!claim.lineup().has(played.index())) {
            throw new MismatchException(where + " was added: the games are 0 to " + (claim.size() - 1));
        }
        if (hashes.computeIfAbsent(played.index(), index -> new TreeMap<>()).put(played.entry(), played.sha256())
                != null) {
            throw new MismatchException(where + " is repeated");
        }
        DealtGame<?, ?> dealt = deal(played.index());
        if (dealt == null) {
            throw new MismatchException(where + " cannot be dealt from its options and seed");
        }
        String kind = claim.lineup().setOf(played.index()).game();
        Outcome outcome = dealt.replay(where, played.commands());
        check(where + ": the kind", played.game(), kind);
        check(where + ": won", played.won(), outcome.won());
        check(where + ": the score", played.score(), outcome.score());
        if (claim.leaderboard().hasProgress() || played.progress() != null) {
            check(where + ": the progress", played.progress(), outcome.progress());
        }
        if (!BundleDigest.ofGame(played.entry(), played.index(), played.commands())
                .equals(played.sha256())) {
            throw new MismatchException(where + " has other commands than its sha256 was made of");
        }
        scoreboard.add(played.entry(), kind, Tally.of(outcome));
    }

    /** Call it once, after the last game. */
    public void finish() {
        for (int index = baselinesCounted.nextClearBit(0);
                index < claim.size();
                index = baselinesCounted.nextClearBit(index)) {
            deal(index);
        }
        Leaderboard found = scoreboard.rank(names);
        compareEntries(claim.leaderboard().items(), found.items());
        check(
                "the number of baselines",
                claim.leaderboard().baselines().size(),
                found.baselines().size());
        for (int i = 0; i < found.baselines().size(); i++) {
            Baseline baseline = found.baselines().get(i);
            Baseline said = claim.leaderboard().baselines().get(i);
            check("the " + baseline.name() + " baseline's score", said.score(), baseline.score());
            check("the " + baseline.name() + " baseline", said, baseline);
        }
        var digest = new BundleDigest(claim.id(), claim.name(), claim.commitment(), claim.lineup(), names);
        hashes.values().forEach(byEntry -> byEntry.values().forEach(digest::addGame));
        if (!digest.finish().equals(claim.digest())) {
            throw new MismatchException("the digest is not that of these names, sets and games");
        }
    }

    private static void compareEntries(List<Standing> claimed, List<Standing> found) {
        Map<String, Standing> byEntry = found.stream().collect(Collectors.toMap(Standing::entry, row -> row));
        for (Standing said : claimed) {
            Standing row = byEntry.getOrDefault(said.entry(), said);
            String who = "'" + said.name() + "'";
            if (said.played() != row.played()) {
                throw new MismatchException(
                        "a game of " + who + (said.played() > row.played() ? " is missing" : " was added")
                                + ": the leaderboard has " + said.played() + " played, and the bundle " + row.played());
            }
            check("the wins of " + who, said.won(), row.won());
            check("the score of " + who, said.score(), row.score());
            check("the interval of " + who, said.interval(), row.interval());
            check("the progress of " + who, said.progress(), row.progress());
            check("the interval of the progress of " + who, said.progressInterval(), row.progressInterval());
            check("the scores by kind of " + who, said.kinds(), row.kinds());
        }
        for (int i = 0; i < found.size(); i++) {
            check(
                    "row " + (i + 1) + " of the leaderboard",
                    claimed.get(i).entry(),
                    found.get(i).entry());
            check(
                    "the rank of '" + found.get(i).name() + "'",
                    claimed.get(i).rank(),
                    found.get(i).rank());
        }
    }

    /** Null if none of its seeds gives a game. Everyone scores 0 there, the baselines too. */
    private @Nullable DealtGame<?, ?> deal(int index) {
        if (index == latestIndex) {
            return latest;
        }
        GameSet set = claim.lineup().setOf(index);
        DealtGame<?, ?> dealt = null;
        for (int skipped = 0; dealt == null && skipped < claim.seedsPerGame(); skipped++) {
            long seed = secret.seedOf(index, skipped);
            dealt = dealer.deal(set, seed)
                    .map(game -> DealtGame.of(game, seed, set.maxTurns()))
                    .orElse(null);
        }
        if (!baselinesCounted.get(index)) {
            baselinesCounted.set(index);
            Outcome oracle = dealt == null ? Outcome.LOST : Outcome.ofOracle(dealt.baselines(), set.maxTurns());
            Outcome random = dealt == null ? Outcome.LOST : Outcome.ofRandom(dealt.baselines());
            scoreboard.add(Scoreboard.ORACLE, set.game(), Tally.of(oracle));
            scoreboard.add(Scoreboard.RANDOM, set.game(), Tally.of(random));
        }
        latest = dealt;
        latestIndex = index;
        return dealt;
    }
}
