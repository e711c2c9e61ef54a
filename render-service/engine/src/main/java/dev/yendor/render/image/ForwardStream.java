package dev.yendor.render.image;

import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.stream.ImageOutputStreamImpl;

/** Passes what a JDK image writer writes straight on. The JDK's own adapters keep a copy, in memory or on disk. */
public final class ForwardStream extends ImageOutputStreamImpl {
    private final OutputStream out;

    public ForwardStream(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int value) throws IOException {
        out.write(value);
        streamPos++;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        streamPos += length;
    }

    @Override
    public int read() {
        return -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
        return -1;
    }
}
