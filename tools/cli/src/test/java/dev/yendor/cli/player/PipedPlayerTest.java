package dev.yendor.cli.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PipedPlayerTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void linesAreTheSameWithAnyMarkAndLineEnd(String charset) throws IOException {
        Player player = reading("\uFEFFleft\r\n\rup\nd".getBytes(Charset.forName(charset)));

        assertThat(Arrays.asList(player.line(), player.line(), player.line(), player.line(), player.line()))
                .containsExactly("left", "", "up", "d", null);
    }

    @Test
    void aWholeWordIsOneKeyAndAnythingElseIsSplit() throws IOException {
        Player player = reading("down\r\nwd \u001b[Da".getBytes(UTF_8));
        List<String> keys = new ArrayList<>();
        for (String key; (key = player.key("down"::equals)) != null; ) {
            keys.add(key);
        }

        assertThat(keys).containsExactly("down", "w", "d", "left", "a");
    }

    private static Player reading(byte[] input) {
        return new PipedPlayer(new ByteArrayInputStream(input), new PrintStream(OutputStream.nullOutputStream()));
    }
}
