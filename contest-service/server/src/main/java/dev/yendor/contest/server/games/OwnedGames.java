package dev.yendor.contest.server.games;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.catalog.GameDescription;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.score.Outcome;
import dev.yendor.contracts.game.Baselines;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.Json;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One owner's stored games, through their services' public routes. */
public final class OwnedGames {
    private static final int PAGE = 200;

    private final ServiceClient.Session session;

    /** What is needed of a game's reply. */
    public record StoredGame(
            String id,
            @Nullable Integer generatorVersion,
            @Nullable Integer turnLimit) {}

    record GamePage(List<StoredGame> items) {}

    /** A game's result and commands. */
    public record Transcript(
            String id,
            String status,
            List<String> tags,
            @Nullable String forkedFrom,
            @Nullable Score score,
            List<String> commands) {

        public boolean hasEnded() {
            return !status.equals("playing");
        }

        public Outcome outcome() {
            return score == null ? Outcome.LOST : score.outcome();
        }

        /** An adventure may be played on after its win, to no effect. */
        public List<String> commandsThatCount() {
            return score == null ? commands : commands.subList(0, score.turns);
        }
    }

    /** A won game's figures, in a reply or an event. */
    public record Score(
            int turns, @Nullable Integer optimal, @Nullable Integer reference) {
        public Outcome outcome() {
            return Outcome.won(turns, optimal != null ? optimal : reference);
        }
    }

    /** {@code next} is the cursor of the page after this one. */
    public record Transcripts(
            List<Transcript> items, @Nullable String next) {}

    OwnedGames(ServiceClient.Session session) {
        this.session = session;
    }

    /**
     * Deals a contest's game, unless this owner has it. The idempotency key covers two requests at once, and the search
     * covers a repeat after that key has expired: a second copy would be a free rehearsal.
     */
    public StoredGame dealOnce(GameDescription kind, GameSet set, int index, long seed) {
        List<StoredGame> earlier = list(kind.path(), "&tag=" + GameTag.of(index));
        return earlier.isEmpty()
                ? session.post(kind.path(), request(kind, set, seed, index), GameTag.of(index), StoredGame.class)
                : earlier.get(earlier.size() - 1);
    }

    /** Deals a game to be looked at and deleted. */
    public StoredGame deal(GameDescription kind, GameSet set, int index, long seed) {
        return session.post(kind.path(), request(kind, set, seed, index), null, StoredGame.class);
    }

    public Baselines baselines(String collection, String id) {
        return session.get(collection + "/" + id + "/baselines", Baselines.class);
    }

    /** Afterwards the game is won or lost for good: a move that races this is either in it, or refused. */
    public void resign(String collection, String id) {
        ignoring(
                Set.of(404, 409),
                () -> session.post(
                        collection + "/" + id + "/resign", Json.MAPPER.createObjectNode(), null, StoredGame.class));
    }

    public void resignAll(String collection) {
        for (List<StoredGame> playing = list(collection, "&status=playing");
                !playing.isEmpty();
                playing = list(collection, "&status=playing")) {
            playing.forEach(game -> resign(collection, game.id));
        }
    }

    public Transcripts transcripts(String collection, Optional<String> cursor) {
        return session.get(
                collection + "/transcripts?limit=" + PAGE
                        + cursor.map("&cursor="::concat).orElse(""),
                Transcripts.class);
    }

    public void delete(String collection, String id) {
        ignoring(Set.of(404), () -> session.delete(collection + "/" + id));
    }

    /** Returns whether there were any. */
    public boolean deleteSome(String collection) {
        List<StoredGame> games = list(collection, "");
        games.forEach(game -> delete(collection, game.id));
        return !games.isEmpty();
    }

    private List<StoredGame> list(String collection, String filter) {
        return session.get(collection + "?limit=" + PAGE + filter, GamePage.class).items;
    }

    private static ObjectNode request(GameDescription kind, GameSet set, long seed, int index) {
        ObjectNode options = Json.read(set.options(), ObjectNode.class);
        ObjectNode request = kind.newGame(options.put("seed", seed).put("maxTurns", set.maxTurns()));
        request.putArray("tags").add(GameTag.of(index));
        return request;
    }

    private static void ignoring(Set<Integer> statuses, Runnable call) {
        try {
            call.run();
        } catch (ProblemException refusal) {
            if (!statuses.contains(refusal.problem().status())) {
                throw refusal;
            }
        }
    }
}
