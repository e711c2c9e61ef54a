package dev.yendor.render.server.storage;

import static java.nio.charset.StandardCharsets.US_ASCII;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The moment, by the coordinator's clock, at which it last took back overdue chunks. A request with an earlier deadline has
 * been replaced, so workers skip it. They never consult a clock of their own, which may be wrong.
 */
@Singleton
public final class ExpiryMark {
    private final Blobs blobs;

    ExpiryMark(Blobs blobs) {
        this.blobs = blobs;
    }

    public void write(long moment) throws IOException {
        blobs.put(BlobKeys.EXPIRY_MARK, Long.toString(moment).getBytes(US_ASCII));
    }

    /** In milliseconds since 1970, or 0. A damaged mark can only delay chunks until they expire, which rewrites it. */
    public long read() throws IOException {
        try {
            return NumberUtils.toLong(new String(blobs.read(BlobKeys.EXPIRY_MARK), US_ASCII));
        } catch (NoSuchFileException noneYet) {
            return 0;
        }
    }
}
