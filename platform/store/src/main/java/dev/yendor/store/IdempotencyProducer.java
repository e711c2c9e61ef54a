package dev.yendor.store;

import dev.yendor.runtime.settings.ByteSize;
import dev.yendor.runtime.usage.OwnerLimits;
import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import jakarta.validation.constraints.Positive;
import java.time.Clock;
import java.time.Duration;

/** Gives a service its {@link Idempotency}, and drops expired replies for as long as the service lives. */
@Singleton
final class IdempotencyProducer {
    private final Idempotency idempotency;
    private final Loop purging;

    /** The bound on stored replies. */
    @ConfigMapping(prefix = "yendor.limits")
    public interface ReplyLimits extends OwnerLimits {
        @WithDefault("16G")
        @WithConverter(ByteSize.class)
        @Positive
        long replyBytes();
    }

    IdempotencyProducer(Database database, ReplyLimits limits, Watchdog watchdog) {
        idempotency = new Idempotency(database, limits.limitOf("reply-bytes", limits.replyBytes()), Clock.systemUTC());
        purging = Loop.start(watchdog, "reply-purger", Duration.ofMinutes(1), idempotency::purge);
    }

    @Produces
    @Singleton
    Idempotency idempotency() {
        return idempotency;
    }

    @PreDestroy
    void stop() {
        purging.close();
    }
}
