package dev.yendor.render.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Frames the chunks of a PNG file with their lengths and checksums. */
public final class PngChunks {
    public static final long SIGNATURE = 0x89504e470d0a1a0aL;
    public static final int IHDR = type("IHDR");
    public static final int IDAT = type("IDAT");
    public static final int IEND = type("IEND");

    private final CRC32 checksum = new CRC32();
    private final ByteBuffer frame = ByteBuffer.allocate(Long.BYTES);

    public static int type(String name) {
        return ByteBuffer.wrap(name.getBytes(US_ASCII)).getInt();
    }

    public void begin(OutputStream out) throws IOException {
        out.write(frame.putLong(0, SIGNATURE).array());
    }

    public void write(int type, byte[] body, int offset, int length, OutputStream out) throws IOException {
        out.write(frame.putInt(0, length).putInt(Integer.BYTES, type).array());
        out.write(body, offset, length);
        checksum.reset();
        checksum.update(frame.array(), Integer.BYTES, Integer.BYTES);
        checksum.update(body, offset, length);
        out.write(frame.putInt(0, (int) checksum.getValue()).array(), 0, Integer.BYTES);
    }

    public void end(OutputStream out) throws IOException {
        write(IEND, frame.array(), 0, 0, out);
    }
}
