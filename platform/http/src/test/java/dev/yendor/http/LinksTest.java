package dev.yendor.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LinksTest {
    private static final Instant NOON = Instant.parse("2030-01-01T12:00:00Z");

    private final Links links = new Links(Optional.of("a secret"));
    private final Links.Target target = new Links.Target("/v1/render/jobs/7/archive?to=1", "ann.b");
    private final String link = links.sign(target, NOON);

    @Test
    void aLinkGivesItsTargetUntilItExpires() {
        var bare = new Links.Target("/v1/render/jobs/7/manifest", "ann");

        assertThat(links.verify(link, NOON)).isEqualTo(target);
        assertThat(links.verify(links.sign(bare, NOON), NOON)).isEqualTo(bare);
        assertThatThrownBy(() -> links.verify(link, NOON.plusSeconds(1))).hasMessageContaining("expired");
    }

    @Test
    void noCharacterCanBeChangedDroppedOrAdded() {
        for (int at = 0; at < link.length(); at++) {
            String before = link.substring(0, at);
            char other = link.charAt(at) == '2' ? '3' : '2';
            for (String changed : List.of(
                    before + other + link.substring(at + 1),
                    before + link.substring(at + 1),
                    before + '0' + link.substring(at),
                    link + "&to=9")) {
                assertThatThrownBy(() -> links.verify(changed, NOON)).hasMessageContaining("has been changed");
            }
        }
    }

    @Test
    void aServerWithAnotherSecretOrNoneRefusesIt() {
        for (Optional<String> secret : List.of(Optional.of("another"), Optional.<String>empty())) {
            assertThatThrownBy(() -> new Links(secret).verify(link, NOON)).hasMessageContaining("not from this server");
        }
    }
}
