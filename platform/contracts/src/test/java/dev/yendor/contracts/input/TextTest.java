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
    void everyEncodingReadsTheSameWithItsMark(String encoding) {
        assertThat(Text.decode("\uFEFFaé\r\nb\rc\n".getBytes(Charset.forName(encoding))))
                .isEqualTo("aé\nb\nc\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "p", "é", "größe", "the café in the north", "стена", "壁の絵", "█", "🙂", "~{a~}"})
    void utf8NeedsNoMarkEvenFarIntoAFile(String words) {
        for (String before : List.of("", "# the walls and the floor\n".repeat(1000))) {
            assertThat(Text.decode((before + words).getBytes(Charset.forName("UTF-8"))))
                    .isEqualTo(before + words);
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
