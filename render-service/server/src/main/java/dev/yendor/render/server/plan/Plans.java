package dev.yendor.render.server.plan;

import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.film.Film;
import dev.yendor.render.frame.Footage;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.server.RenderLimits;
import dev.yendor.render.server.scene.DecodedCache;
import dev.yendor.render.server.scene.SceneLoader;
import dev.yendor.render.server.schedule.JobSpec;
import dev.yendor.render.server.storage.BlobKeys;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.render.shot.Shot;
import dev.yendor.render.task.Replay;
import dev.yendor.render.task.Rollouts;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Stores jobs' plans, and turns their shots back into scenes and cameras. */
@Singleton
public final class Plans {
    /** A parsed plan takes about this many times the room of its JSON. */
    private static final int GROWTH = 4;

    private final Blobs blobs;
    private final DecodedCache cache;
    private final SceneLoader scenes;
    private final Limits limits;

    /**
     * A shot that is ready to draw. Threads may share it, and each opens footage of its own.
     *
     * @param bytes what it holds, which a worker reserves while it draws
     */
    public record LoadedShot(long bytes, Supplier<Footage> footage) {}

    private record PlanKey(String owner, String job) {}

    private record ShotKey(String owner, String job, int shot) {}

    private record LoadedKey(String owner, String job, int shot) {}

    private record Sized(Plan plan, int jsonBytes) {}

    Plans(Blobs blobs, DecodedCache cache, SceneLoader scenes, RenderLimits bounds) {
        this.blobs = blobs;
        this.cache = cache;
        this.scenes = scenes;
        this.limits = bounds.engine();
    }

    public void store(JobSpec job, Plan plan) throws IOException {
        blobs.put(
                job.revision() == PlanRevision.LATER
                        ? BlobKeys.laterPlan(job.owner(), job.id())
                        : BlobKeys.plan(job.owner(), job.id()),
                PlanFile.write(plan));
    }

    private byte[] fetch(String owner, String job) throws IOException {
        try {
            return blobs.read(BlobKeys.plan(owner, job));
        } catch (NoSuchFileException notThere) {
            return blobs.read(BlobKeys.laterPlan(owner, job));
        }
    }

    /** @throws NotUnderstoodException if a later release made it */
    public Plan load(String owner, String job) throws IOException {
        return cache.get(
                        new PlanKey(owner, job),
                        () -> {
                            byte[] json = fetch(owner, job);
                            return new Sized(PlanFile.read(json), json.length);
                        },
                        sized -> (long) GROWTH * sized.jsonBytes())
                .plan();
    }

    static Replay replay(Stage.Recording recording) {
        return BadInputException.under("recording", () -> new Replay(recording));
    }

    private LoadedShot film(Stage stage) {
        if (stage.recording() != null) {
            Replay replay = replay(stage.recording());
            return new LoadedShot(replay.bytes(), () -> replay);
        }
        Film film = Film.of(stage, limits);
        List<Scene> storeys = IntStream.range(0, film.storeys())
                .mapToObj(storey -> SceneSource.ofText(film.cub(storey), limits).decode())
                .toList();
        Footage footage = frame -> {
            Camera camera = film.camera(frame);
            return new Footage.Frame(storeys.get(film.storeyAt(camera.y())), camera, film.action(frame), null);
        };
        return new LoadedShot(storeys.stream().mapToLong(Scene::bytes).sum(), () -> footage);
    }

    /** @throws NotUnderstoodException if this process refuses what the coordinator accepted, such as a task or a scene's line */
    public LoadedShot take(String owner, String job, Plan plan, int index) throws IOException {
        try {
            return prepare(owner, job, plan, index);
        } catch (BadInputException refusal) {
            Fault fault = refusal.faults().get(0);
            throw fault.code().equals("memory-limit")
                    ? refusal
                    : new NotUnderstoodException("shots[" + index + "] is refused: " + fault.describe());
        }
    }

    private LoadedShot prepare(String owner, String job, Plan plan, int index) throws IOException {
        ShotSpec spec = plan.shots().get(index);
        Stage stage = spec.stage();
        if (stage != null) {
            return cache.get(new LoadedKey(owner, job, index), () -> film(stage), LoadedShot::bytes);
        }
        RolloutSpec rollouts = spec.rollouts();
        if (rollouts != null) {
            String played = rollouts.scene();
            List<Scene> levels = played == null ? List.of() : scenes.decodedLevels(owner, played);
            long bytes = Rollouts.bytesFor(rollouts.checkedFrames(Integer.MAX_VALUE))
                    + levels.stream()
                            .mapToLong(level -> level.bytes() + Rollouts.bytesOn(level.level()))
                            .sum();
            return cache.get(
                    new LoadedKey(owner, job, index),
                    () -> new LoadedShot(bytes, rollouts.plan(levels)::footage),
                    LoadedShot::bytes);
        }
        Scene scene = scenes.decoded(owner, requireNonNull(spec.scene()));
        long bytes = spec.bytesOn(scene.level());
        // A shot that measures depth holds on to its scene.
        long held = bytes + (spec.views().minDepth() > 0 ? scene.bytes() : 0);
        Shot shot = cache.get(new ShotKey(owner, job, index), () -> spec.plan(scene, plan.output()), planned -> held);
        return new LoadedShot(scene.bytes(), () -> Footage.of(scene, shot));
    }
}
