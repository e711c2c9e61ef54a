package dev.yendor.gateway.auth;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.yendor.gateway.audit.AuditLog;
import dev.yendor.http.Problem;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jboss.logging.Logger;

/**
 * Logs refused keys, and slows whoever keeps sending them. Only the refusal is delayed: many clients share an address behind
 * a proxy, and one of them must not be able to lock out the rest.
 */
@Singleton
final class RefusedKeys {
    private static final Logger LOG = Logger.getLogger(RefusedKeys.class);
    private static final long FIRST_DELAY_MILLIS = 50;
    private static final long LONGEST_DELAY_MILLIS = 1000;

    private final KeysFile keys;
    private final Cache<String, AtomicLong> failures = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterAccess(Duration.ofMinutes(10))
            .build();

    /** What the client is told, and how long it waits for that. */
    record Refusal(Problem problem, Duration delay) {}

    RefusedKeys(KeysFile keys) {
        this.keys = keys;
    }

    /** Each refusal for an address waits twice as long as the one before, up to a second. */
    Refusal refuse(RoutingContext request, String key) {
        String address = request.request().remoteAddress().hostAddress();
        long count = requireNonNull(failures.get(address, ignored -> new AtomicLong()))
                .incrementAndGet();
        // The 1st, 2nd, 4th and so on, so that a flood does not raise a warning each time.
        if (Long.bitCount(count) == 1) {
            LOG.warnf("Failed sign-in from %s, which has sent %d wrong keys", address, count);
        }
        Optional<KeyRing.Key> expired = keys.ring().find(key);
        expired.map(KeyRing.Key::identity)
                .ifPresent(was -> AuditLog.noteKey(request, was.caller().owner(), was.keyName()));
        AuditLog.noteRefusedKey(request);
        return new Refusal(
                expired.map(known -> Problem.of(
                                401,
                                "key-expired",
                                "This key expired at " + known.line().expires() + "."))
                        .orElseGet(() -> Problem.of(401, "unauthorized", "That is not a key of this server.")),
                Duration.ofMillis(Math.min(LONGEST_DELAY_MILLIS, FIRST_DELAY_MILLIS << Math.min(count - 1, 10))));
    }
}
