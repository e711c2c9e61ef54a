package dev.yendor.render.texture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/**
 * Steps through the string literals of C source, passing over comments. As in X11's reader, a backslash is an ordinary
 * character: writers use it as a pixel.
 */
final class CStrings {
    private final byte[] source;
    private int start;
    private int end = -1;

    CStrings(byte[] source) {
        this.source = source;
    }

    /** Moves to the next whole string, if there is one. */
    boolean next() {
        int at = end + 1;
        while (at < source.length && source[at] != '"') {
            at = holds(at, '/', '*') ? afterBlockComment(at) : holds(at, '/', '/') ? lineEnd(at) : at + 1;
        }
        start = at + 1;
        end = start;
        while (end < source.length && source[end] != '"') {
            end++;
        }
        return end < source.length;
    }

    int length() {
        return end - start;
    }

    String text(int from) {
        return new String(source, start + from, length() - from, ISO_8859_1);
    }

    /** Up to eight characters of the string, as a number. */
    long key(int from, int length) {
        long key = 0;
        for (int i = 0; i < length; i++) {
            key = key << 8 | source[start + from + i] & 0xff;
        }
        return key;
    }

    private boolean holds(int at, char first, char second) {
        return at + 1 < source.length && source[at] == first && source[at + 1] == second;
    }

    private int afterBlockComment(int from) {
        int at = from + 2;
        while (at < source.length && !holds(at, '*', '/')) {
            at++;
        }
        return at + 2;
    }

    private int lineEnd(int from) {
        int at = from;
        while (at < source.length && source[at] != '\n' && source[at] != '\r') {
            at++;
        }
        return at;
    }
}
