package dev.yendor.render.server.download;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.yendor.render.server.RenderLimits;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.runtime.admission.BusyException;
import dev.yendor.runtime.admission.Leases;
import dev.yendor.runtime.admission.MemoryBudget;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jboss.logging.Logger;

/**
 * Measures archives, each once. That goes on in the background, so it is not lost with a client that gives up. A layout that
 * took long is also kept in the frame store, for other replicas and later days.
 */
@Singleton
final class ArchiveLayouts {
    private static final Logger LOG = Logger.getLogger(ArchiveLayouts.class);
    private static final long CACHED_BYTES = 8 << 20;
    private static final int ENTRY_BYTES = 256;
    private static final Duration WORTH_STORING = Duration.ofMillis(500);

    /** A job keeps at most so many layouts in the store. */
    private static final int SLOTS = 64;

    private final Cache<String, ArchiveLayout> known = Caffeine.newBuilder()
            .maximumWeight(CACHED_BYTES)
            .<String, ArchiveLayout>weigher((tag, layout) -> ENTRY_BYTES + layout.bytes())
            .build();
    private final Map<String, CompletableFuture<ArchiveLayout>> measuring = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(BasicThreadFactory.builder()
            .namingPattern("archive-measurer-%d")
            .daemon(true)
            .build());
    private final int most;
    private final Leases places;
    private final Blobs blobs;
    private final MemoryBudget memory;

    ArchiveLayouts(Blobs blobs, MemoryBudget memory, RenderLimits limits) {
        this.blobs = blobs;
        this.memory = memory;
        most = limits.downloads();
        places = new Leases(most, Leases.MOST);
    }

    /** Empty if measuring takes longer than the caller's patience. */
    Optional<ArchiveLayout> of(Archive archive, String caller, Duration patience) throws IOException {
        ArchiveLayout ready = known.getIfPresent(archive.tag());
        if (ready != null) {
            return Optional.of(ready);
        }
        try {
            return Optional.of(begin(archive, caller).get(patience.toMillis(), TimeUnit.MILLISECONDS));
        } catch (TimeoutException slow) {
            return Optional.empty();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof RuntimeException refusal) {
                throw refusal;
            }
            throw new IllegalStateException(failure);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The service is stopping");
        }
    }

    private synchronized CompletableFuture<ArchiveLayout> begin(Archive archive, String caller) {
        CompletableFuture<ArchiveLayout> begun = measuring.get(archive.tag());
        if (begun != null) {
            return begun;
        }
        Leases.Lease place = places.tryLease(caller)
                .orElseThrow(
                        () -> new BusyException(
                                "busy",
                                "You have your share of the " + most
                                        + " archives that may be measured at once (yendor.limits.downloads). Try again shortly."));
        CompletableFuture<ArchiveLayout> work = CompletableFuture.supplyAsync(
                () -> {
                    try (place) {
                        ArchiveLayout layout = Uncheck.get(() -> findOrMeasure(archive, caller));
                        known.put(archive.tag(), layout);
                        return layout;
                    }
                },
                threads);
        measuring.put(archive.tag(), work);
        work.whenComplete((layout, failure) -> measuring.remove(archive.tag()));
        return work;
    }

    private ArchiveLayout findOrMeasure(Archive archive, String caller) throws IOException {
        String key = BlobKeys.layout(
                archive.job().owner(),
                archive.job().id(),
                Math.floorMod(archive.tag().hashCode(), SLOTS));
        Optional<ArchiveLayout> stored =
                blobs.exists(key) ? ArchiveLayout.fromFile(blobs.read(key), archive.tag()) : Optional.empty();
        if (stored.isPresent()) {
            return stored.get();
        }
        long start = System.nanoTime();
        ArchiveLayout layout;
        try (var ignored = memory.reserve(caller, archive.workingBytes(), "The archive")) {
            layout = ArchiveOutput.measure(archive.writer());
        }
        if (System.nanoTime() - start > WORTH_STORING.toNanos()) {
            try {
                blobs.put(key, layout.toFile(archive.tag()));
            } catch (IOException full) {
                LOG.warnf("An archive's layout could not be stored, and will be measured again: %s", full);
            }
        }
        return layout;
    }

    @PreDestroy
    void stop() {
        threads.shutdownNow();
    }
}
