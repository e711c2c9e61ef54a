package dev.yendor.render.server.webhook;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Attempts the deliveries that are due. No thread waits for a receiver, and an owner has only so many calls out, so a
 * receiver that is slow delays nobody but its own owner.
 */
@Singleton
public final class WebhookSender {
    private static final int CALLS = 512;
    private static final int CALLS_OF_AN_OWNER = 32;
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration CLAIM = PATIENCE.plusSeconds(5);
    private static final int LONGEST_ERROR = 200;

    private final Deliveries deliveries;
    private final WebhookSecrets secrets;
    private final WebhookHosts hosts;
    private final Counter delivered;
    private final Counter failed;
    private final Counter abandoned;
    private final Queue<Outcome> outcomes = new ConcurrentLinkedQueue<>();

    /** The owner of each call that is out, by its delivery. Only the loop's thread uses it, and the client. */
    private final Map<String, String> calls = new HashMap<>();

    private @Nullable HttpClient http;
    private volatile Runnable wake = () -> {};

    private record Outcome(Deliveries.Delivery delivery, Deliveries.Attempt attempt) {}

    WebhookSender(Deliveries deliveries, WebhookSecrets secrets, WebhookHosts hosts, MeterRegistry meters) {
        this.deliveries = deliveries;
        this.secrets = secrets;
        this.hosts = hosts;
        delivered = meters.counter("yendor.render.webhooks", "outcome", "delivered");
        failed = meters.counter("yendor.render.webhooks", "outcome", "failed");
        abandoned = meters.counter("yendor.render.webhooks", "outcome", "abandoned");
        Gauge.builder("yendor.render.webhooks.pending", deliveries::pending)
                .description("Deliveries with an attempt to come, in the whole farm")
                .register(meters);
    }

    public Loop start(Watchdog watchdog) {
        Loop loop = Loop.start(watchdog, "webhooks", Duration.ofSeconds(1), this::step);
        wake = loop::wake;
        deliveries.onDue(wake);
        return loop;
    }

    private boolean step() {
        for (Outcome outcome = outcomes.peek(); outcome != null; outcome = outcomes.peek()) {
            record(outcome);
            outcomes.remove();
        }
        for (Deliveries.Delivery delivery : deliveries.due(System.currentTimeMillis(), CALLS_OF_AN_OWNER)) {
            if (hasRoomFor(delivery)) {
                String secret = secrets.of(delivery.owner());
                if (deliveries.claim(delivery, System.currentTimeMillis() + CLAIM.toMillis())) {
                    attempt(delivery, secret);
                }
            }
        }
        return false;
    }

    /** Half of the calls are kept for owners who have none out. */
    private boolean hasRoomFor(Deliveries.Delivery delivery) {
        int own = Collections.frequency(calls.values(), delivery.owner());
        return !calls.containsKey(delivery.id())
                && own < CALLS_OF_AN_OWNER
                && calls.size() < (own == 0 ? CALLS : CALLS / 2);
    }

    private void record(Outcome outcome) {
        boolean goesOn = deliveries.record(outcome.delivery, outcome.attempt, System.currentTimeMillis());
        calls.remove(outcome.delivery.id());
        boolean arrived = outcome.attempt.error() == null;
        (arrived ? delivered : failed).increment();
        if (!arrived && !goesOn) {
            abandoned.increment();
        }
    }

    private void attempt(Deliveries.Delivery delivery, String secret) {
        long begun = System.currentTimeMillis();
        calls.put(delivery.id(), delivery.owner());
        call(delivery, secret, begun / 1000).whenComplete((status, failure) -> {
            String error = failure == null ? errorOf(status) : describe(failure);
            outcomes.add(new Outcome(delivery, new Deliveries.Attempt(delivery.id(), begun, status, error)));
            wake.run();
        });
    }

    /** Gives the reply's status. Its body is never read, since it may have no end. */
    private CompletableFuture<Integer> call(Deliveries.Delivery delivery, String secret, long timestamp) {
        try {
            HttpRequest request = HttpRequest.newBuilder(hosts.check(delivery.url()))
                    .timeout(PATIENCE)
                    .header("Content-Type", "application/json")
                    .header("User-Agent", "Yendor")
                    .header("webhook-id", delivery.id())
                    .header("webhook-timestamp", Long.toString(timestamp))
                    .header("webhook-signature", WebhookSecrets.sign(secret, delivery.id(), timestamp, delivery.body()))
                    .POST(HttpRequest.BodyPublishers.ofString(delivery.body()))
                    .build();
            CompletableFuture<HttpResponse<InputStream>> reply =
                    client().sendAsync(request, HttpResponse.BodyHandlers.ofInputStream());
            return reply.thenApply(head -> {
                        Uncheck.run(head.body()::close);
                        return head.statusCode();
                    })
                    .orTimeout(PATIENCE.toSeconds() + 1, TimeUnit.SECONDS)
                    .whenComplete((status, failure) -> reply.cancel(true));
        } catch (BadInputException | IllegalArgumentException refusal) {
            return CompletableFuture.failedFuture(refusal);
        }
    }

    /** Making one takes a noticeable time, which a server with no webhooks is spared. */
    private HttpClient client() {
        if (http == null) {
            http = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .followRedirects(HttpClient.Redirect.NEVER)
                    .build();
        }
        return http;
    }

    private static @Nullable String errorOf(int status) {
        return status / 100 == 2
                ? null
                : "The receiver answered " + status + (status / 100 == 3 ? ", and redirects are not followed." : ".");
    }

    private static String describe(Throwable failure) {
        Throwable cause =
                failure instanceof CompletionException ? requireNonNullElse(failure.getCause(), failure) : failure;
        if (cause instanceof HttpTimeoutException || cause instanceof TimeoutException) {
            return "The receiver did not answer within " + PATIENCE.toSeconds() + " s.";
        }
        if (cause instanceof ConnectException) {
            return "No connection could be made.";
        }
        // The client's own messages may quote what the other side sent, which is not the owner's to read.
        return cause instanceof BadInputException
                ? StringUtils.abbreviate(cause.getMessage(), LONGEST_ERROR)
                : "The exchange failed (" + cause.getClass().getSimpleName() + ").";
    }
}
