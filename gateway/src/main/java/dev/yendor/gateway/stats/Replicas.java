package dev.yendor.gateway.stats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.contracts.service.Service;
import dev.yendor.gateway.proxy.RequestMetrics;
import dev.yendor.gateway.proxy.Upstreams;
import dev.yendor.http.Caller;
import dev.yendor.http.HttpSettings;
import dev.yendor.http.entry.RequestIds;
import dev.yendor.http.monitoring.MetricTotals;
import dev.yendor.runtime.Json;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Asks every replica of a process for its totals, and answers the other gateways when they ask. */
@Singleton
final class Replicas {
    static final String REFUSED = "requests.refused";
    static final String FAILED = "requests.failed";

    private static final int MOST = 256;
    private static final int ASK_MILLIS = 5000;

    private final ReplicaSettings settings;
    private final Upstreams services;
    private final MetricTotals totals;
    private final MeterRegistry meters;
    private final Optional<String> secret;
    private final HttpClient client;

    Replicas(
            Vertx vertx,
            ReplicaSettings settings,
            HttpSettings http,
            Upstreams services,
            MetricTotals totals,
            MeterRegistry meters) {
        this.settings = settings;
        this.services = services;
        this.totals = totals;
        this.meters = meters;
        secret = http.secret();
        client = vertx.createHttpClient(
                new HttpClientOptions().setConnectTimeout(ASK_MILLIS),
                new PoolOptions().setHttp1MaxSize(4).setMaxWaitQueueSize(64));
    }

    /** To anyone without the shared secret, the route is not there. */
    void install(@Observes Router router) {
        secret.ifPresent(known -> router.get(MetricTotals.PATH)
                .order(RequestIds.ORDER - 1)
                .handler(context -> {
                    String given = requireNonNullElse(context.request().getHeader(Caller.SECRET_HEADER), "");
                    if (MessageDigest.isEqual(given.getBytes(UTF_8), known.getBytes(UTF_8))) {
                        context.response()
                                .putHeader("Content-Type", "application/json")
                                .end(own().toString());
                    } else {
                        context.next();
                    }
                }));
    }

    CompletableFuture<Totals> ofGateway() {
        return gathered(Stream.concat(Stream.of(CompletableFuture.completedFuture(own())), askAll("gateway")));
    }

    CompletableFuture<Totals> of(Service service) {
        return gathered(
                settings.given().containsKey(service.shortName())
                        ? askAll(service.shortName())
                        : Stream.of(services.of(service).ask(MetricTotals.PATH)));
    }

    private static CompletableFuture<Totals> gathered(Stream<CompletableFuture<JsonNode>> questions) {
        List<CompletableFuture<JsonNode>> asked = questions
                .map(question -> question.exceptionally(down -> MissingNode.getInstance()))
                .toList();
        return CompletableFuture.allOf(asked.toArray(CompletableFuture[]::new))
                .thenApply(done -> Totals.of(asked.stream().map(CompletableFuture::join)));
    }

    private Stream<CompletableFuture<JsonNode>> askAll(String name) {
        return Stream.ofNullable(settings.given().get(name))
                .flatMap(list -> Stream.of(list.split(",", -1)))
                .flatMap(Replicas::addresses)
                .limit(MOST)
                .map(this::ask);
    }

    private static Stream<InetSocketAddress> addresses(String hostAndPort) {
        String[] parts = hostAndPort.split(":", -1);
        try {
            return Stream.of(InetAddress.getAllByName(parts[0]))
                    .map(address -> new InetSocketAddress(address, Integer.parseInt(parts[1])));
        } catch (UnknownHostException noReplica) {
            return Stream.empty();
        }
    }

    private CompletableFuture<JsonNode> ask(InetSocketAddress replica) {
        var request = new RequestOptions()
                .setHost(replica.getAddress().getHostAddress())
                .setPort(replica.getPort())
                .setURI(MetricTotals.PATH)
                .setConnectTimeout(ASK_MILLIS)
                .setIdleTimeout(ASK_MILLIS);
        secret.ifPresent(value -> request.putHeader(Caller.SECRET_HEADER, value));
        return client.request(request)
                .compose(sent -> sent.send()
                        .compose(reply -> reply.statusCode() == 200 ? reply.body() : Future.failedFuture("refused")))
                .map(body -> Json.read(body.getBytes(), JsonNode.class))
                .toCompletionStage()
                .toCompletableFuture();
    }

    private JsonNode own() {
        ObjectNode own = Json.MAPPER.valueToTree(totals.read());
        return own.put(REFUSED, requests("4")).put(FAILED, requests("5"));
    }

    private long requests(String statusPrefix) {
        return meters
                .find(RequestMetrics.METER)
                .tag("status", status -> status.startsWith(statusPrefix))
                .timers()
                .stream()
                .mapToLong(Timer::count)
                .sum();
    }
}
