package dev.yendor.contest.server.games;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contracts.contest.GameHosting;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.service.Service;
import dev.yendor.http.Problem;
import dev.yendor.http.ProblemException;
import dev.yendor.http.ServiceAddresses;
import dev.yendor.http.entry.ServiceHeaders;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.work.Watchdog;
import io.quarkus.rest.client.reactive.QuarkusRestClientBuilder;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jboss.resteasy.reactive.client.api.QuarkusRestClientProperties;

/**
 * Calls the game services directly, with the shared secret. A refusal of the input comes back as a {@link
 * BadInputException}, and anything else as a {@link ProblemException}.
 */
@Singleton
public final class GameServices {
    private static final int CONNECT_SECONDS = 3;
    private static final int REPLY_SECONDS = 30;

    /** As many as there are threads to make calls, so that one owner's slow deals hold up nobody else's. */
    private static final int CONNECTIONS = 200;

    private final Map<Service, GameServiceApi> clients = new EnumMap<>(Service.class);

    @Inject
    GameServices(ServiceAddresses addresses, ServiceHeaders headers) {
        this(service -> QuarkusRestClientBuilder.newBuilder()
                .baseUri(addresses.of(service))
                .connectTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                .readTimeout(REPLY_SECONDS, TimeUnit.SECONDS)
                .property(QuarkusRestClientProperties.CONNECTION_POOL_SIZE, CONNECTIONS)
                .register(headers)
                .build(GameServiceApi.class));
    }

    public GameServices(Function<Service, GameServiceApi> client) {
        Service.withGames().forEach(service -> clients.put(service, client.apply(service)));
    }

    public <T> T call(Service service, Function<GameServiceApi, T> request) {
        Watchdog.advanced();
        try {
            return request.apply(requireNonNull(clients.get(service)));
        } catch (WebApplicationException refused) {
            throw refusal(service, refused.getResponse());
        } catch (ProcessingException silent) {
            throw unavailable(service, "does not answer");
        }
    }

    public static GameHosting.Order order(GameSet set) {
        Map<String, Object> options =
                Json.MAPPER.convertValue(Json.read(set.options(), ObjectNode.class), new TypeReference<>() {});
        return new GameHosting.Order(set.game(), options, set.maxTurns());
    }

    /** A 401 is about the shared secret, and must not reach a client as a verdict on its own key. */
    private static RuntimeException refusal(Service service, Response reply) {
        boolean explained =
                requireNonNullElse(reply.getHeaderString("Content-Type"), "").startsWith(Problem.MEDIA_TYPE);
        if (!explained || reply.getStatus() == 401) {
            return unavailable(service, "answered " + reply.getStatus());
        }
        Problem problem = Json.read(reply.readEntity(String.class), Problem.class);
        return problem.status() == 422 && problem.errors() != null
                ? new BadInputException(problem.errors())
                : new ProblemException(problem);
    }

    private static ProblemException unavailable(Service service, String how) {
        return ProblemException.unavailable(
                "service-unavailable", "The " + service.shortName() + " service " + how + ".");
    }
}
