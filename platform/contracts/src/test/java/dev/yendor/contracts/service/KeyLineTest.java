package dev.yendor.contracts.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyLineTest {
    private static final String KEY = "hush-hush-hush-hush";
    private static final String HASH = KeyLine.hashOf(KEY);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ann:%s:player",
                "\uFEFF# the team\r\n\r\n ann : %s : Player \r\n",
                "ann:%s:player  # her laptop: old",
                "ann:%s:PLAYER\t#x"
            })
    void aPlainLineReadsTheSameHoweverItIsTyped(String form) {
        assertThat(KeyLine.parseAll(form.formatted(KEY)))
                .containsExactly(new KeyLine("ann", HASH, "player", null, null));
    }

    @Test
    void aCommentNeedsASpaceBeforeItSinceAKeyMayHoldItsSign() {
        assertThat(KeyLine.parseAll("ann:" + KEY + " # for:admin\nbob:#" + KEY + "#"))
                .containsExactly(
                        new KeyLine("ann", HASH, "user", null, null),
                        new KeyLine("bob", KeyLine.hashOf("#" + KEY + "#"), "user", null, null));
    }

    @Test
    void aHashedLineReadsAsItWasWritten() {
        var key = new KeyLine(
                "ann", HASH, "reader", "Zoë's box #2 role=admin", KeyLine.time("2031-01-31 19:00:00+01:00"));

        assertThat(key.expires()).isEqualTo("2031-01-31T18:00:00Z");
        assertThat(KeyLine.parseAll(key.text() + " # role=admin")).containsExactly(key);
        assertThat(key.hasExpired(KeyLine.time("2031-01-31"))).isFalse();
        assertThat(key.hasExpired(key.expires())).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hush|owner:key",
                "../ann:KEY|an owner is",
                "ann:KEY:king|the role",
                "ann:KEY:user:more|owner:key",
                "ann:hush|fewer than 16",
                "ann:KEY KEY|owner:key",
                "bob:the-key-of-the-first-line|earlier line",
                "guests-0123456789abcdef.x:KEY|contests",
                "ann sha256=hush|64 hexadecimal",
                "ann sha256=HASH expiry=2031-01-01|the fields are",
                "ann sha256=HASH expires=1/2/2031|2031-01-31",
                "ann sha256=HASH role=user role=admin|twice"
            })
    void aBadLineIsNamedButNeverShown(String line, String cause) {
        assertThatThrownBy(() -> KeyLine.parseAll("ann:the-key-of-the-first-line\n"
                        + line.replace("KEY", KEY).replace("HASH", HASH)))
                .hasMessageStartingWith("line 2: ")
                .hasMessageContaining(cause)
                .hasMessageNotContaining("hush");
    }
}
