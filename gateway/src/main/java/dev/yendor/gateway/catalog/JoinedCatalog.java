package dev.yendor.gateway.catalog;

import static java.util.Objects.requireNonNull;

import dev.yendor.catalog.GameDescription;
import dev.yendor.catalog.GameList;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.service.Service;
import dev.yendor.gateway.proxy.Upstreams;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.Json;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every service's kinds of game. A service that is down has those that it last gave, and hinders no other's. */
@Singleton
public final class JoinedCatalog {
    private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final Upstreams services;
    private final Map<Service, Answer> answers = new ConcurrentHashMap<>();

    private record Answer(List<GameDescription> kinds, long at) {}

    JoinedCatalog(Upstreams services) {
        this.services = services;
    }

    public CompletableFuture<List<GameDescription>> all() {
        CompletableFuture<List<GameDescription>> all = CompletableFuture.completedFuture(List.of());
        for (Service service : Service.withGames()) {
            all = all.thenCombine(
                    of(service),
                    (some, more) -> Stream.concat(some.stream(), more.stream()).toList());
        }
        return all;
    }

    /** Asks the services in turn until one has it. Fails with a {@link BadInputException} if none does. */
    public CompletableFuture<GameDescription> named(String game) {
        CompletableFuture<Optional<GameDescription>> found = CompletableFuture.completedFuture(Optional.empty());
        for (Service service : Service.withGames()) {
            found = found.thenCompose(earlier -> earlier.isPresent()
                    ? CompletableFuture.completedFuture(earlier)
                    : of(service).exceptionally(outage -> List.of()).thenApply(kinds -> find(kinds, game)));
        }
        return found.thenCompose(kind -> kind.map(CompletableFuture::completedFuture)
                .orElseGet(() -> all().thenApply(kinds -> find(kinds, game).orElseThrow(() -> unknown(kinds)))));
    }

    private static Optional<GameDescription> find(List<GameDescription> kinds, String game) {
        return kinds.stream()
                .filter(kind -> kind.game().equalsIgnoreCase(game.strip()))
                .findFirst();
    }

    private static BadInputException unknown(List<GameDescription> kinds) {
        String names = kinds.stream().map(GameDescription::game).collect(Collectors.joining(", "));
        return new BadInputException(Fault.in("game", "unknown-game", "The games are " + names + "."));
    }

    private CompletableFuture<List<GameDescription>> of(Service service) {
        Answer last = answers.get(service);
        if (last != null && System.nanoTime() - last.at < FRESH_NANOS) {
            return CompletableFuture.completedFuture(last.kinds);
        }
        return services.of(service).ask(service.gamesPath() + GameList.PATH).handle((reply, failure) -> {
            if (failure != null && last == null) {
                throw ProblemException.unavailable(
                        "service-unavailable",
                        "The " + service.shortName() + " service is not available, so its games cannot be listed yet.");
            }
            List<GameDescription> kinds = failure == null
                    ? Json.MAPPER.convertValue(reply, GameList.class).items()
                    : requireNonNull(last).kinds;
            answers.put(service, new Answer(kinds, System.nanoTime()));
            return kinds;
        });
    }
}
