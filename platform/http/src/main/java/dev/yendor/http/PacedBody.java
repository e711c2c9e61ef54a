package dev.yendor.http;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** A request's body that must keep coming. Without a least pace, a client that trickles bytes would hold a thread for ever. */
final class PacedBody extends FilterInputStream {
    /** Each byte earns this much more time, which makes the least pace 16 KiB a second. */
    private static final long NANOS_A_BYTE = TimeUnit.SECONDS.toNanos(1) / 16_384;

    private final LongSupplier clock;
    private long deadline;

    PacedBody(InputStream in, Duration grace, LongSupplier clock) {
        super(in);
        this.clock = clock;
        deadline = clock.getAsLong() + grace.toNanos();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = in.read(bytes, offset, length);
        deadline += NANOS_A_BYTE * Math.max(0, count);
        if (count > 0 && clock.getAsLong() - deadline > 0) {
            throw new IOException("the body is arriving too slowly");
        }
        return count;
    }
}
