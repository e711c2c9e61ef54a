package dev.yendor.gateway.auth;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.yendor.contracts.service.Owners;
import dev.yendor.gateway.GatewaySettings;
import dev.yendor.http.Caller;
import dev.yendor.http.Problem;
import io.github.bucket4j.Bucket;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;

/** A token bucket for each owner, which holds one second's requests. An organiser's guests share one. */
@Singleton
final class RateLimit {
    private static final String SETTING = "yendor.limits.requests-per-second";

    private final int rate;
    private final boolean applies;

    /** A bucket that has rested for a second is full, and so no different from a new one. */
    private final Cache<String, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterAccess(Duration.ofSeconds(10))
            .build();

    @Inject
    RateLimit(GatewaySettings settings, KeysFile keys) {
        this(settings.requestsPerSecond(), keys.exists());
    }

    RateLimit(int rate, boolean applies) {
        this.rate = rate;
        this.applies = applies;
    }

    boolean allows(Caller caller) {
        return !applies
                || requireNonNull(buckets.get(Owners.groupOf(caller.owner()), owner -> newBucket()))
                        .tryConsume(1);
    }

    private Bucket newBucket() {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(rate).refillGreedy(rate, Duration.ofSeconds(1)))
                .build();
    }

    Problem exceeded() {
        return Problem.of(
                429,
                "rate-limit",
                "An owner, or all the entries of its contests together, may make " + rate + " requests a second ("
                        + SETTING + ").");
    }
}
