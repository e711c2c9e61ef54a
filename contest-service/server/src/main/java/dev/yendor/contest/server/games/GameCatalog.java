package dev.yendor.contest.server.games;

import dev.yendor.catalog.GameDescription;
import dev.yendor.catalog.GameList;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.ProblemException;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** The kinds of game that a seed deals, as their services describe them. */
@Singleton
public final class GameCatalog {
    private final ServiceClient client;
    private final Map<String, GameDescription> known = new ConcurrentSkipListMap<>();

    GameCatalog(ServiceClient client) {
        this.client = client;
    }

    /** A service that is down hinders only its own games. */
    public GameDescription kind(String game) {
        ProblemException outage = null;
        for (String collection : client.collections()) {
            try {
                if (!known.containsKey(game)) {
                    client.asService().get(collection + GameList.PATH, GameList.class).items().stream()
                            .filter(kind -> kind.takes("seed"))
                            .forEach(kind -> known.put(kind.game(), kind));
                }
            } catch (ProblemException e) {
                outage = e;
            }
        }
        GameDescription kind = known.get(game);
        if (kind != null) {
            return kind;
        }
        throw outage != null
                ? outage
                : new BadInputException(Fault.in(
                        "game", "unknown-game", "A contest's games are " + String.join(", ", known.keySet()) + "."));
    }

    /** The path of each collection that holds some of these games. */
    public List<String> collectionsOf(Lineup lineup) {
        return lineup.sets().stream()
                .map(set -> kind(set.game()).path())
                .distinct()
                .toList();
    }
}
