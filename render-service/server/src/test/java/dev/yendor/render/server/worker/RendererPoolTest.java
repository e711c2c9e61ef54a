package dev.yendor.render.server.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class RendererPoolTest {
    private final RendererPool pool =
            new RendererPool(List.of(new ChunkRenderer(null, null, null), new ChunkRenderer(null, null, null)));

    /** Returns once the taker is waiting, or has its loan. */
    private FutureTask<RendererPool.Loan> take(boolean alone) {
        var task = new FutureTask<>(() -> pool.take(alone));
        var thread = new Thread(task);
        thread.start();
        while (thread.isAlive() && thread.getState() != Thread.State.TIMED_WAITING) {
            Thread.yield();
        }
        return task;
    }

    @Test
    void aSuspectWaitsForTheOthersAndNoneStartsBesideIt() throws Exception {
        RendererPool.Loan first = take(false).get();
        var suspect = take(true);
        var next = take(false);
        assertThat(List.of(suspect.isDone(), next.isDone())).containsOnly(false);

        first.close();
        RendererPool.Loan alone = suspect.get();
        assertThat(next.isDone()).isFalse();

        alone.close();
        assertThat(next.get().renderer).isNotSameAs(take(false).get().renderer);
    }
}
