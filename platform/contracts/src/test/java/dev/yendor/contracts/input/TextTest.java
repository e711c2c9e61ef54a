package dev.yendor.contracts.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void everyEncodingReadsTheSameWithOrWithoutItsMark(String encoding) {
        for (String mark : List.of("", "\uFEFF")) {
            assertThat(Text.decode((mark + "aé\r\nb\rc\n").getBytes(Charset.forName(encoding))))
                    .isEqualTo("aé\nb\nc\n");
        }
    }

    @Test
    void bytesThatAreNotUtf8AreReadAsWindows1252() {
        assertThat(Text.decode("café".getBytes(ISO_8859_1))).isEqualTo("café");
    }

    @Test
    void aFinalNewlineAddsNoLine() {
        assertThat(Text.lines("a\n\nb\n")).containsExactly("a", "", "b").isEqualTo(Text.lines("a\r\rb"));
    }
}
