package dev.yendor.gateway.auth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.service.KeyLine;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionTokenTest {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    private static final String KEY = "the-first-key-of-ann";
    private static final byte[] SECRET = {1, 2, 3};

    private final KeyRing ring = new KeyRing(KeyLine.parseAll("ann:" + KEY));
    private final String cookie = SessionToken.issue(ring.find(KEY).orElseThrow(), SECRET, NOW);

    @Test
    void aCookieLastsUntilItExpiresOrItsKeyIsWithdrawnOrGivenAway() {
        assertThat(SessionToken.verify(cookie, ring, SECRET, NOW.plus(Duration.ofHours(11))))
                .isPresent();
        assertThat(SessionToken.verify(cookie, ring, SECRET, NOW.plus(Duration.ofHours(12))))
                .isEmpty();
        assertThat(SessionToken.verify(cookie, new KeyRing(List.of()), SECRET, NOW))
                .isEmpty();
        assertThat(SessionToken.verify(cookie, new KeyRing(KeyLine.parseAll("bob:" + KEY)), SECRET, NOW))
                .isEmpty();
    }

    @Test
    void theKeysFileAloneCannotMakeOneNorCanItsLifeBeChanged() {
        assertThat(SessionToken.verify(cookie, ring, new byte[] {9}, NOW)).isEmpty();
        assertThat(SessionToken.verify(cookie.replaceFirst("~1", "~2"), ring, SECRET, NOW))
                .isEmpty();
    }

    @Test
    void aKeysHashIsNotAKey() {
        assertThat(ring.find(KeyLine.hashOf(KEY))).isEmpty();
    }
}
