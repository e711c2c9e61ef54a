package dev.yendor.render.frame;

import dev.yendor.render.image.Rows;
import java.util.function.LongSupplier;

/** Adds up the time spent drawing, which an encoder otherwise hides by asking for a band at a time. */
final class TimedRows implements Rows {
    private final Rows rows;
    private final LongSupplier clock;
    private long total;

    TimedRows(Rows rows, LongSupplier clock) {
        this.rows = rows;
        this.clock = clock;
    }

    @Override
    public int width() {
        return rows.width();
    }

    @Override
    public int height() {
        return rows.height();
    }

    @Override
    public void draw(int from, int to, int[] pixels, int offset) {
        start();
        rows.draw(from, to, pixels, offset);
        stop();
    }

    void start() {
        total -= clock.getAsLong();
    }

    void stop() {
        total += clock.getAsLong();
    }

    long total() {
        return total;
    }
}
