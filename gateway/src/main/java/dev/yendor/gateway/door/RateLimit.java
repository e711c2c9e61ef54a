package dev.yendor.gateway.door;

import dev.yendor.http.Problem;
import dev.yendor.http.Settings;
import io.github.bucket4j.Bucket;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** A token bucket for each owner, which holds one second's requests. The keys file bounds the number of owners. */
@Singleton
final class RateLimit {
    private static final String SETTING = "yendor.limits.requests-per-second";

    private final int rate;
    private final Map<String, Bucket> buckets = new ConcurrentHashMap<>();

    RateLimit(@ConfigProperty(name = SETTING, defaultValue = "2000") int rate) {
        this.rate = Settings.within(SETTING, rate, 1, 10_000_000);
    }

    boolean allows(String owner) {
        return buckets.computeIfAbsent(
                        owner,
                        ignored -> Bucket.builder()
                                .addLimit(limit -> limit.capacity(rate).refillGreedy(rate, Duration.ofSeconds(1)))
                                .build())
                .tryConsume(1);
    }

    Problem exceeded() {
        return Problem.of(429, "rate-limit", "An owner may make " + rate + " requests a second (" + SETTING + ").");
    }
}
