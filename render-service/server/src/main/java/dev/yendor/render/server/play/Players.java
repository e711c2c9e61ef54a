package dev.yendor.render.server.play;

import dev.yendor.http.CpuPool;
import dev.yendor.http.MemoryBudget;
import dev.yendor.http.Problem;
import dev.yendor.http.ProblemException;
import dev.yendor.http.Settings;
import dev.yendor.render.cub.Level;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.server.scene.SceneLoader;
import dev.yendor.render.server.scene.Scenes;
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
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Everyone who is playing on this process. There are only so many seats, and an idle player loses theirs. */
@Startup
@Singleton
final class Players {
    private static final Duration LONGEST_IDLE = Duration.ofMinutes(10);
    private static final long SWEEP_MILLIS = 30_000;

    private final Map<String, Seat> seats = new ConcurrentHashMap<>();
    private final int mostPlayers;

    /** A worker has no database, and no players. */
    private final Provider<Scenes> scenes;

    private final SceneLoader loader;
    private final CpuPool cpu;
    private final MemoryBudget memory;
    private final ExecutorService threads;

    Players(
            @ConfigProperty(name = "yendor.render.players", defaultValue = "16") int mostPlayers,
            Provider<Scenes> scenes,
            SceneLoader loader,
            CpuPool cpu,
            MemoryBudget memory,
            ExecutorService threads,
            Vertx vertx,
            MeterRegistry meters) {
        this.mostPlayers = Settings.within("yendor.render.players", mostPlayers, 0, 32);
        this.scenes = scenes;
        this.loader = loader;
        this.cpu = cpu;
        this.memory = memory;
        this.threads = threads;
        meters.gauge("yendor.render.players", seats, Map::size);
        vertx.setPeriodic(SWEEP_MILLIS, timer -> dismissIdle());
    }

    synchronized void join(String id, String owner, Wishes wishes, Line line) {
        if (seats.size() >= mostPlayers) {
            throw ProblemException.unavailable(
                    "full", "All " + mostPlayers + " places are taken (yendor.render.players). Try again later.");
        }
        var seat = new Seat(line, new Inbox(wishes.lockStep()), threads, () -> lay(owner, wishes, line));
        seats.put(id, seat);
        seat.wake();
    }

    Optional<Seat> seat(String id) {
        return Optional.ofNullable(seats.get(id));
    }

    void leave(String id) {
        Optional.ofNullable(seats.remove(id)).ifPresent(Seat::leave);
    }

    private Table lay(String owner, Wishes wishes, Line line) throws IOException {
        String id = scenes.get().get(owner, wishes.scene()).id();
        Level level = loader.level(owner, id);
        FrameSpec frame = wishes.frame(level.header());
        // A frame is held where it is written and where it is sent from.
        long bytes = loader.sourceBytes(owner, id) + Renderer.bytesFor(level, frame) + 2 * frame.mostFileBytes();
        MemoryBudget.Reservation room = memory.reserve(bytes, "The game");
        try {
            return new Table(wishes, line, cpu, room, loader.source(owner, id));
        } catch (IOException | RuntimeException failure) {
            room.close();
            throw failure;
        }
    }

    private void dismissIdle() {
        var idle = Problem.of(408, "idle", "There was no input for " + LONGEST_IDLE.toMinutes() + " minutes.");
        seats.forEach((id, seat) -> {
            if (seat.isIdleFor(LONGEST_IDLE)) {
                seats.remove(id);
                seat.dismiss(Messages.Refusal.of(idle));
            }
        });
    }
}
