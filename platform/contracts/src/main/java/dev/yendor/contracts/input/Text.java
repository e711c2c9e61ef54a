package dev.yendor.contracts.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Reads text the same however an editor saved it. */
public final class Text {
    private Text() {}

    /**
     * Decodes UTF-8, or UTF-16 in either byte order, and then {@linkplain #normalize normalizes} it. Bytes that are not
     * UTF-8 are read as Windows-1252, which is what older editors write.
     */
    public static String decode(byte[] bytes) {
        if (bytes.length >= 2) {
            int first = bytes[0] & 0xff;
            int second = bytes[1] & 0xff;
            // Without a byte-order mark, UTF-16 shows by the zero half of its first character.
            if (first == 0xff && second == 0xfe || first != 0 && second == 0) {
                return normalize(new String(bytes, StandardCharsets.UTF_16LE));
            }
            if (first == 0xfe && second == 0xff || first == 0 && second != 0) {
                return normalize(new String(bytes, StandardCharsets.UTF_16BE));
            }
        }
        String text = new String(bytes, UTF_8);
        boolean wasUtf8 =
                text.indexOf('\uFFFD') < 0 || text.startsWith("\uFEFF") || Arrays.equals(text.getBytes(UTF_8), bytes);
        return normalize(wasUtf8 ? text : new String(bytes, Charset.forName("windows-1252")));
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
