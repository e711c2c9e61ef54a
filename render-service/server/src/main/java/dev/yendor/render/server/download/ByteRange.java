package dev.yendor.render.server.download;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The bytes that a {@code Range} header asks for.
 *
 * @param until the first that is not included; no more than {@code from} if the range lies past the end
 */
record ByteRange(long from, long until) {
    private static final Pattern ONE_RANGE =
            Pattern.compile("(?i)bytes=\\s*(?:(\\d{1,18})-(\\d{1,18})?|-(\\d{1,18}))\\s*");

    /** Empty for several ranges or a malformed one, for which HTTP lets a server send everything. */
    static Optional<ByteRange> of(String header, long length) {
        Matcher range = ONE_RANGE.matcher(header);
        if (!range.matches()) {
            return Optional.empty();
        }
        if (range.group(3) != null) {
            return Optional.of(new ByteRange(Math.max(0, length - Long.parseLong(range.group(3))), length));
        }
        long first = Long.parseLong(range.group(1));
        long last = range.group(2) == null ? Long.MAX_VALUE - 1 : Long.parseLong(range.group(2));
        return last < first ? Optional.empty() : Optional.of(new ByteRange(first, Math.min(length, last + 1)));
    }

    boolean isEmpty() {
        return until <= from;
    }
}
