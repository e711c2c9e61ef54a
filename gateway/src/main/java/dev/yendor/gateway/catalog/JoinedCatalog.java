package dev.yendor.gateway.catalog;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.yendor.catalog.GameDescription;
import dev.yendor.catalog.GameList;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.service.Service;
import dev.yendor.gateway.proxy.Upstreams;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.Json;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every service's kinds of game. A service that is down has those that it last gave, and hinders no other's. */
@Singleton
public final class JoinedCatalog {
    private final AsyncLoadingCache<Service, List<GameDescription>> lists;

    JoinedCatalog(Upstreams services) {
        lists = Caffeine.newBuilder()
                .refreshAfterWrite(Duration.ofSeconds(30))
                .buildAsync((service, executor) -> services.of(service)
                        .ask(service.gamesPath() + GameList.PATH)
                        .thenApply(reply ->
                                Json.MAPPER.convertValue(reply, GameList.class).items()));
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
        return lists.get(service).exceptionally(outage -> {
            throw ProblemException.unavailable(
                    "service-unavailable",
                    "The " + service.shortName() + " service is not available, so its games cannot be listed yet.");
        });
    }
}
