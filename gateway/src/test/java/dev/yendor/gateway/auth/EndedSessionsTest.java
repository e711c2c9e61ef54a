package dev.yendor.gateway.auth;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EndedSessionsTest {
    private final EndedSessions ended = new EndedSessions();

    @Test
    void aCookieEndsAlone() {
        ended.add(new SessionToken("ann", 5, "one"));

        assertThat(ended.has(new SessionToken("ann", 5, "one"))).isTrue();
        assertThat(ended.has(new SessionToken("ann", 5, "two"))).isFalse();
        assertThat(ended.has(new SessionToken("ann", 4, "old"))).isFalse();
    }

    @Test
    void aFloodOfSignOutsBringsNoneBackAndEndsNoOtherKeysCookie() {
        List<SessionToken> flood = IntStream.range(0, 3 * EndedSessions.MOST_FOR_A_KEY)
                .mapToObj(n -> new SessionToken("ann", n, "nonce"))
                .toList();
        flood.forEach(ended::add);
        ended.forgetExpired(flood.size() - 1);

        assertThat(flood).allMatch(ended::has);
        assertThat(ended.has(new SessionToken("ann", flood.size(), "nonce"))).isFalse();
        assertThat(ended.has(new SessionToken("bob", 0, "nonce"))).isFalse();
    }
}
