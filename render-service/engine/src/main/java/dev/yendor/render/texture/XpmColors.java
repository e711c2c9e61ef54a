package dev.yendor.render.texture;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the colour out of an XPM colour line, such as {@code s border m black c light sky blue}. */
final class XpmColors {
    /** The kinds of display that a line may give colours for, best first; {@code s} is only a symbolic name. */
    private static final List<String> KEYS = List.of("c", "g", "g4", "m", "s");

    private static final int LONGEST_LINE = 1000;
    private static final Pattern HEX = Pattern.compile("#(?:(?:\\p{XDigit}{3}){1,4}|\\p{XDigit}{8})");
    private static final Pattern BARE_HEX = Pattern.compile("(?:0x)?\\p{XDigit}{3,12}");
    private static final Pattern LEADING_HEX = Pattern.compile("#(?:0x)?(\\p{XDigit}{1,15})");

    private XpmColors() {}

    static int parse(String line) throws UnreadableException {
        if (line.length() > LONGEST_LINE) {
            throw new UnreadableException("a colour line of the XPM is longer than " + LONGEST_LINE + " characters");
        }
        Map<String, String> values = new HashMap<>();
        String key = "";
        for (var words = new StringTokenizer(line.toLowerCase(Locale.ROOT)); words.hasMoreTokens(); ) {
            String word = words.nextToken();
            if (KEYS.contains(word) && (key.isEmpty() || values.containsKey(key))) {
                key = word;
            } else {
                values.merge(key, word, String::concat);
            }
        }
        for (String display : KEYS) {
            String value = values.get(display);
            if (value != null && (!display.equals("s") || value.equals("none"))) {
                return color(value);
            }
        }
        throw new UnreadableException("a colour line of the XPM gives no colour");
    }

    /** Reads {@code #RRGGBBAA}. MLX42 greys a monochrome file by rounding each weighted channel down. */
    static int parseXpm42(String line, boolean monochrome) throws UnreadableException {
        if (!HEX.matcher(line.strip()).matches()) {
            throw new UnreadableException("a colour line of the XPM42 does not end in #RRGGBBAA");
        }
        int color = hex(line.strip().substring(1));
        int grey = (int) (0.299f * (color >> 16 & 0xff))
                + (int) (0.587f * (color >> 8 & 0xff))
                + (int) (0.114f * (color & 0xff));
        return monochrome && color != 0 ? Picture.OPAQUE | grey * 0x010101 : color;
    }

    private static int color(String value) throws UnreadableException {
        if (value.equals("none") || value.equals("transparent") || value.equals("#transparent")) {
            return 0;
        }
        if (HEX.matcher(value).matches()) {
            return hex(value.substring(1));
        }
        Integer named = Names.COLORS.get(value);
        if (named == null && (value.startsWith("#") || BARE_HEX.matcher(value).matches())) {
            return asMiniLibX(value);
        }
        if (named == null) {
            throw new UnreadableException("the XPM has the unknown colour '" + value.replaceAll("\\p{C}", "?") + "'");
        }
        return Picture.OPAQUE | named;
    }

    /**
     * MiniLibX reads as many hex digits as follow a {@code #}, so {@code #None} is black. Digits with no {@code #} are
     * a name that it does not know, and so black too.
     */
    private static int asMiniLibX(String value) {
        Matcher digits = LEADING_HEX.matcher(value);
        return Picture.OPAQUE | (digits.lookingAt() ? (int) Long.parseLong(digits.group(1), 16) : 0);
    }

    private static int hex(String digits) {
        if (digits.length() == 8) {
            return digits.endsWith("00") ? 0 : Picture.OPAQUE | Integer.parseInt(digits, 0, 6, 16);
        }
        int each = digits.length() / 3;
        int color = 0xff;
        for (int at = 0; at < digits.length(); at += each) {
            int channel = Integer.parseInt(digits, at, at + Math.min(each, 2), 16);
            color = color << 8 | (each == 1 ? channel * 0x11 : channel);
        }
        return color;
    }

    /** Loaded only when a file names a colour. */
    private static final class Names {
        private static final String X11 = "/org/apache/commons/imaging/formats/xpm/rgb.txt";
        static final Map<String, Integer> COLORS = load();

        private static Map<String, Integer> load() {
            // Names that ImageMagick writes and that older X11 tables lack.
            Map<String, Integer> colors = new HashMap<>(Map.of(
                    "aqua", 0x00ffff, "crimson", 0xdc143c, "fuchsia", 0xff00ff, "indigo", 0x4b0082, "lime", 0x00ff00,
                    "olive", 0x808000, "silver", 0xc0c0c0, "teal", 0x008080, "opaque", 0, "fractal", 0x808080));
            // Those that SDL_image and Debian add.
            colors.putAll(Map.of("mediumforestgreen", 0x32814b, "mediumgoldenrod", 0xd1c166, "debianred", 0xd70751));
            // Those of today's X servers, which tell the web's colours from their own.
            colors.putAll(Map.of(
                    "webgray",
                    0x808080,
                    "webgrey",
                    0x808080,
                    "webgreen",
                    0x008000,
                    "webmaroon",
                    0x800000,
                    "webpurple",
                    0x800080,
                    "rebeccapurple",
                    0x663399));
            colors.putAll(Map.of(
                    "x11gray",
                    0xbebebe,
                    "x11grey",
                    0xbebebe,
                    "x11green",
                    0x00ff00,
                    "x11maroon",
                    0xb03060,
                    "x11purple",
                    0xa020f0));
            try (InputStream table = requireNonNull(XpmColors.class.getResourceAsStream(X11), X11)) {
                Matcher entry = Pattern.compile("(?m)^\\s*(\\d+)\\s+(\\d+)\\s+(\\d+)\\s+(.+)$")
                        .matcher(new String(table.readAllBytes(), US_ASCII));
                while (entry.find()) {
                    int color = 0;
                    for (int channel = 1; channel <= 3; channel++) {
                        color = color << 8 | Integer.parseInt(entry.group(channel));
                    }
                    colors.put(entry.group(4).strip().replace(" ", "").toLowerCase(Locale.ROOT), color);
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            return colors;
        }
    }
}
