package dev.yendor.grader.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Reads what a program prints, so that it never blocks, and keeps the beginning and the end. */
final class Output {
    static final int MOST_BYTES = 16 << 20;

    private static final int KEPT_BYTES = 32 << 10;
    private static final int DRAIN_MILLIS = 1000;
    private static final Pattern TERMINAL_CODE = Pattern.compile("\u001b\\[[0-9;?]*[A-Za-z]|\\r");

    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private final CompletableFuture<Boolean> drained = new CompletableFuture<>();
    private byte[] tail = {};
    private long total;

    /** @param onFlood runs if the program passes the limit */
    Output(InputStream stream, Runnable onFlood) {
        var reader = new Thread(() -> drain(stream, onFlood), "graded-output");
        reader.setDaemon(true);
        reader.start();
    }

    private void drain(InputStream stream, Runnable onFlood) {
        try (stream) {
            byte[] buffer = new byte[KEPT_BYTES];
            for (int count; (count = stream.read(buffer)) >= 0; ) {
                keep(buffer, count);
                if (isPastLimit()) {
                    onFlood.run();
                    break;
                }
            }
            drained.complete(true);
        } catch (IOException closed) {
            drained.complete(false);
        }
    }

    private synchronized void keep(byte[] buffer, int count) {
        if (total < KEPT_BYTES) {
            head.write(buffer, 0, count);
        } else {
            int old = Math.min(tail.length, KEPT_BYTES - count);
            tail = ByteBuffer.allocate(old + count)
                    .put(tail, tail.length - old, old)
                    .put(buffer, 0, count)
                    .array();
        }
        total += count;
    }

    synchronized boolean isPastLimit() {
        return total > MOST_BYTES;
    }

    /** @param ended whether to wait for the rest, which a child that outlives the program may hold back */
    String text(boolean ended) {
        if (ended) {
            drained.completeOnTimeout(false, DRAIN_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
        }
        synchronized (this) {
            String cut = total > head.size() + tail.length ? "\n[...]\n" : "";
            return TERMINAL_CODE
                    .matcher(head.toString(UTF_8) + cut + new String(tail, UTF_8))
                    .replaceAll("");
        }
    }
}
