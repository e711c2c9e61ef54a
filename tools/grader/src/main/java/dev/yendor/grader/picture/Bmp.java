package dev.yendor.grader.picture;

import dev.yendor.render.texture.Picture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Reads an uncompressed BMP, and says what is wrong with it. A library would only say that something is. */
final class Bmp {
    private static final int FILE_HEADER = 14;
    private static final List<Integer> INFO_HEADERS = List.of(40, 52, 56, 108, 124);
    private static final int BIT_FIELDS = 3;
    private static final int LONGEST_SIDE = 8192;

    private Bmp() {}

    /** @param remarks takes what is wrong in fields that viewers do without */
    static Picture read(byte[] bytes, Consumer<String> remarks) throws NoPictureException {
        require(bytes.length >= FILE_HEADER + 40, "its " + bytes.length + " bytes are fewer than a header's 54");
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        require(bytes[0] == 'B' && bytes[1] == 'M', "it does not start with BM");
        int infoSize = file.getInt(14);
        require(
                INFO_HEADERS.contains(infoSize),
                "its info header's size is " + infoSize + ", not 40; is the struct packed?");
        int offset = file.getInt(10);
        require(
                offset >= FILE_HEADER + infoSize && offset <= bytes.length,
                "its pixels are said to start at byte " + offset);
        int width = file.getInt(18);
        int height = Math.abs(file.getInt(22));
        require(
                Math.min(width, height) > 0 && Math.max(width, height) <= LONGEST_SIDE,
                "its size is " + width + " by " + file.getInt(22));
        int bits = file.getChar(28);
        require(bits == 24 || bits == 32, "it has " + bits + " bits a pixel, not 24 or 32");
        int compression = file.getInt(30);
        require(
                compression == 0 || compression == BIT_FIELDS && bits == 32,
                "its compression is " + compression + ", not 0");
        int stride = width * bits / 8 + 3 & ~3;
        int held = bytes.length - offset;
        require(
                held >= stride * height,
                held == width * bits / 8 * height
                        ? "its rows are not padded to a multiple of 4 bytes"
                        : "it is cut short, with " + held + " of " + stride * height + " bytes of pixels");
        if (file.getChar(26) != 1) {
            remarks.accept("the BMP has " + (int) file.getChar(26) + " planes, not 1");
        }
        if (file.getInt(2) != bytes.length) {
            remarks.accept("the BMP's header says " + file.getInt(2) + " bytes, and it has " + bytes.length);
        }
        var picture = new Picture(width, height);
        boolean bottomUp = file.getInt(22) > 0;
        Arrays.setAll(picture.pixels(), i -> {
            int at = offset + (bottomUp ? height - 1 - i / width : i / width) * stride + i % width * (bits / 8);
            return Picture.OPAQUE | (bytes[at + 2] & 0xff) << 16 | file.getChar(at);
        });
        return picture;
    }

    private static void require(boolean holds, String otherwise) throws NoPictureException {
        if (!holds) {
            throw new NoPictureException("malformed BMP: " + otherwise, "");
        }
    }
}
