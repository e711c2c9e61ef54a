package dev.yendor.render.texture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.input.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.UniversalDetector;

/** An XPM, or MLX42's XPM42: strings that are a header, then a line for each colour, then the rows. */
final class XpmFile implements TextureFile {
    private static final int LONGEST_KEY = Long.BYTES;
    private static final Pattern HEADER =
            Pattern.compile("\\s*(\\d{1,9})\\s+(\\d{1,9})\\s+(\\d{1,9})\\s+(\\d{1,9})(\\s.*)?");

    private final byte[] source;
    private final int width;
    private final int height;
    private final int colors;
    private final int keyLength;
    private final boolean isMonochrome;

    XpmFile(byte[] bytes) throws UnreadableException {
        // A key may be any bytes, so the file is taken as text only if it has a byte-order mark.
        source = UniversalDetector.detectCharsetFromBOM(bytes) == null
                ? bytes
                : Text.decode(bytes).getBytes(UTF_8);
        var strings = new XpmStrings(source);
        Matcher header = HEADER.matcher(strings.next() ? strings.text(0) : "");
        if (!header.matches()) {
            throw new UnreadableException(
                    bytes.length == 0 ? "the file is empty" : "it is not an XPM, XPM42, PNG, BMP or JPEG picture");
        }
        width = Integer.parseInt(header.group(1));
        height = Integer.parseInt(header.group(2));
        colors = Integer.parseInt(header.group(3));
        keyLength = Integer.parseInt(header.group(4));
        isMonochrome = strings.isXpm42() && header.group().strip().endsWith("m");
        if (width == 0 || height == 0 || colors == 0 || keyLength == 0 || keyLength > LONGEST_KEY) {
            throw new UnreadableException("the XPM's header needs a size, colours, and 1 to 8 characters a pixel");
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public Picture decode() throws UnreadableException {
        if (((long) width * height + colors) * keyLength + 6L * colors > source.length) {
            throw new UnreadableException("the XPM is cut short: it is smaller than its header needs");
        }
        var strings = new XpmStrings(source);
        strings.next();
        Palette palette = new Palette(colors);
        for (int i = 0; i < colors; i++) {
            require(strings, keyLength, "colour " + (i + 1) + " of " + colors);
            String line = strings.text(keyLength);
            int color = strings.isXpm42() ? XpmColors.parseXpm42(line, isMonochrome) : XpmColors.parse(line);
            palette.put(strings.key(0, keyLength), color);
        }
        var picture = new Picture(width, height);
        for (int y = 0; y < height; y++) {
            require(strings, width * keyLength, "row " + (y + 1) + " of " + height);
            for (int x = 0; x < width; x++) {
                int slot = palette.slot(strings.key(x * keyLength, keyLength));
                if (palette.keys[slot] == 0) {
                    throw new UnreadableException(
                            "pixel " + (x + 1) + " of the XPM's row " + (y + 1) + " is not one of its colours");
                }
                picture.pixels()[y * width + x] = palette.colors[slot];
            }
        }
        return picture;
    }

    private static void require(XpmStrings strings, int length, String what) throws UnreadableException {
        if (!strings.next() || strings.length() < length) {
            throw new UnreadableException("the XPM is cut short at " + what);
        }
    }

    /** A table of colours without boxed keys: a photograph saved as XPM has hundreds of thousands. */
    private static final class Palette {
        final long[] keys;
        final int[] colors;

        Palette(int size) {
            keys = new long[size + size / 2 + 1];
            colors = new int[keys.length];
        }

        void put(long key, int color) {
            int slot = slot(key);
            keys[slot] = key;
            colors[slot] = color;
        }

        int slot(long key) {
            int slot = (int) ((key * 0x9e3779b97f4a7c15L >>> 32) * keys.length >>> 32);
            while (keys[slot] != 0 && keys[slot] != key) {
                slot = slot + 1 == keys.length ? 0 : slot + 1;
            }
            return slot;
        }
    }
}
