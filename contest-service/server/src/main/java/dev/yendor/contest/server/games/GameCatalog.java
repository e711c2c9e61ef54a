package dev.yendor.contest.server.games;

import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.service.Service;
import dev.yendor.http.ProblemException;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** Knows which service has each of the games that a seed deals. */
@Singleton
public final class GameCatalog {
    /** The catalogue is the same for every owner. */
    private static final String ANY_OWNER = "contests";

    private final GameServices services;
    private final Map<String, Service> known = new ConcurrentSkipListMap<>();

    public GameCatalog(GameServices services) {
        this.services = services;
    }

    /** A service that is down hinders only its own games. */
    public Service serviceOf(String game) {
        ProblemException outage = null;
        for (Service service : Service.withGames()) {
            try {
                if (!known.containsKey(game)) {
                    services.call(service, api -> api.games(ANY_OWNER, service.shortName())).items().stream()
                            .filter(described -> described.takes("seed"))
                            .forEach(described -> known.put(described.game(), service));
                }
            } catch (ProblemException e) {
                outage = e;
            }
        }
        Service service = known.get(game);
        if (service != null) {
            return service;
        }
        throw outage != null
                ? outage
                : new BadInputException(Fault.in(
                        "game", "unknown-game", "A contest's games are " + String.join(", ", known.keySet()) + "."));
    }

    /** Each service that holds some of these games, always in the same order. */
    public List<Service> servicesOf(Lineup lineup) {
        return lineup.sets().stream()
                .map(set -> serviceOf(set.game()))
                .distinct()
                .toList();
    }
}
