package dev.yendor.gateway.auth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.service.Owners;
import dev.yendor.http.Caller;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RateLimitTest {
    private static Caller caller(String owner) {
        return new Caller(owner, Caller.Role.PLAYER);
    }

    @Test
    void anOrganisersGuestsShareOneLimitWhichIsNobodyElses() {
        var limit = new RateLimit(1, true);

        // With a bucket each, every one would pass. Fewer may, since the shared bucket refills while this runs.
        assertThat(IntStream.range(0, 1000)
                        .filter(entry -> limit.allows(caller(Owners.guestOf("ann", "entry" + entry)))))
                .hasSizeBetween(1, 500);
        assertThat(limit.allows(caller("ann"))).isTrue();
        assertThat(limit.allows(caller(Owners.guestOf("bob", "entry0")))).isTrue();
    }
}
