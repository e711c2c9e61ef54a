package dev.yendor.contracts.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.mozilla.universalchardet.ReaderFactory;

/** Reads text the same however an editor saved it. */
public final class Text {
    private Text() {}

    /** Decodes bytes in the encoding that they seem to have, and then {@linkplain #normalize normalizes} the text. */
    public static String decode(byte[] bytes) {
        var text = new StringWriter(bytes.length);
        try (Reader reader = ReaderFactory.createBufferedReader(bytes, UTF_8)) {
            reader.transferTo(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return normalize(text.toString());
    }

    /** Drops a byte-order mark, and turns CRLF and CR into LF. */
    public static String normalize(String text) {
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** The lines of a text, without their ends. A final newline adds no line. */
    public static List<String> lines(String text) {
        return normalize(text).lines().toList();
    }
}
