package dev.yendor.render.server.play;

import dev.yendor.http.Problem;
import dev.yendor.render.cub.Level;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.server.RenderSettings;
import dev.yendor.render.server.scene.SceneLoader;
import dev.yendor.render.server.scene.Scenes;
import dev.yendor.runtime.admission.BusyException;
import dev.yendor.runtime.admission.CpuPool;
import dev.yendor.runtime.admission.Leases;
import dev.yendor.runtime.admission.MemoryBudget;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.vertx.core.Vertx;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;

/** Everyone who is playing on this process. There are only so many places, and an idle player loses theirs. */
@Startup
@Singleton
final class PlaySessions {
    private static final Duration LONGEST_IDLE = Duration.ofMinutes(10);
    private static final long SWEEP_MILLIS = 30_000;

    private final Map<String, PlaySession> sessions = new ConcurrentHashMap<>();
    private final Leases places;

    /** A worker has no database, and no players. */
    private final Provider<Scenes> scenes;

    private final SceneLoader loader;
    private final CpuPool cpu;
    private final MemoryBudget memory;
    private final ExecutorService threads;

    PlaySessions(
            RenderSettings settings,
            Provider<Scenes> scenes,
            SceneLoader loader,
            CpuPool cpu,
            MemoryBudget memory,
            ExecutorService threads,
            Vertx vertx,
            MeterRegistry meters) {
        places = new Leases(settings.players(), Leases.MOST);
        this.scenes = scenes;
        this.loader = loader;
        this.cpu = cpu;
        this.memory = memory;
        this.threads = threads;
        meters.gauge("yendor.render.players", places, Leases::held);
        vertx.setPeriodic(SWEEP_MILLIS, timer -> dismissIdle());
    }

    void join(String id, String owner, String leaseholder, PlayOptions options, PlayConnection client) {
        Leases.Lease place = places.tryLease(leaseholder)
                .orElseThrow(() -> new BusyException(
                        "full",
                        "Your share of the " + places.capacity()
                                + " places is taken (yendor.render.players). Try again later."));
        var session = new PlaySession(
                client, place, new InputQueue(options.lockStep()), threads, () -> startGame(owner, options, client));
        sessions.put(id, session);
        session.wake();
    }

    Optional<PlaySession> session(String id) {
        return Optional.ofNullable(sessions.get(id));
    }

    void leave(String id) {
        Optional.ofNullable(sessions.remove(id)).ifPresent(PlaySession::leave);
    }

    private LiveGame startGame(String owner, PlayOptions options, PlayConnection client) throws IOException {
        String id = scenes.get().get(owner, options.scene()).id();
        Level level = loader.level(owner, id);
        FrameSpec frame = options.frame(level.header());
        // A frame is held where it is written and where it is sent from.
        long bytes = loader.sourceBytes(owner, id) + Renderer.bytesFor(level, frame) + 2 * frame.mostFileBytes();
        MemoryBudget.Reservation room = memory.reserve(owner, bytes, "The game");
        try {
            return new LiveGame(owner, options, client, cpu, room, loader.source(owner, id));
        } catch (IOException | RuntimeException failure) {
            room.close();
            throw failure;
        }
    }

    private void dismissIdle() {
        var idle = Problem.of(408, "idle", "There was no input for " + LONGEST_IDLE.toMinutes() + " minutes.");
        sessions.forEach((id, session) -> {
            if (session.isIdleFor(LONGEST_IDLE)) {
                sessions.remove(id);
                session.dismiss(Messages.Refusal.of(idle));
            }
        });
    }
}
