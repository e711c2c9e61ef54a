package dev.yendor.render.server.worker;

import dev.yendor.runtime.work.Watchdog;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** A worker's renderers, one for each thread. A chunk that is suspected of killing workers takes them all. */
final class RendererPool {
    private final int size;
    private final Queue<ChunkRenderer> free;
    private final Semaphore places;

    /** Held while places are waited for, so that chunks are served in order, and two never hold a part of them each. */
    private final Semaphore turn = new Semaphore(1, true);

    /** The use of a renderer, until this is closed. */
    final class Loan implements AutoCloseable {
        final ChunkRenderer renderer = free.remove();
        private final int taken;

        private Loan(int taken) {
            this.taken = taken;
        }

        @Override
        public void close() {
            free.add(renderer);
            places.release(taken);
        }
    }

    RendererPool(List<ChunkRenderer> renderers) {
        size = renderers.size();
        free = new ArrayBlockingQueue<>(size, false, renderers);
        places = new Semaphore(size);
    }

    Loan take(boolean alone) throws InterruptedException {
        int wanted = alone ? size : 1;
        await(turn, 1);
        try {
            await(places, wanted);
        } finally {
            turn.release();
        }
        return new Loan(wanted);
    }

    /** Whoever has the renderers is watched in its turn. */
    private static void await(Semaphore semaphore, int permits) throws InterruptedException {
        while (!semaphore.tryAcquire(permits, 1, TimeUnit.SECONDS)) {
            Watchdog.advanced();
        }
    }
}
