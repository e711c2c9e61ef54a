package dev.yendor.render.server.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.http.Tags;
import dev.yendor.render.cub.Dialect;
import dev.yendor.render.cub.Level;
import dev.yendor.render.film.Film;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.raycast.Raycaster;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.server.RenderLimits;
import dev.yendor.render.server.RenderSettings;
import dev.yendor.render.server.scene.EnumNames;
import dev.yendor.render.server.scene.SceneLoader;
import dev.yendor.render.server.scene.SceneView;
import dev.yendor.render.server.scene.Scenes;
import dev.yendor.render.server.schedule.JobSpec;
import dev.yendor.render.shot.Shots;
import dev.yendor.render.shot.Views;
import dev.yendor.runtime.Ids;
import dev.yendor.store.Database;
import io.quarkus.runtime.ApplicationConfig;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Checks a request for a job, and works out its plan and the size of its chunks. The frames themselves are not looked at. */
@Singleton
public final class Planner {
    private static final int MOST_SHOTS = 100_000;
    private static final int MOST_FAULTS = 100;

    private static final long STAGE_BYTES = 2 << 20;

    private static final int ROLLOUT_SIDE = 64;

    /** Trying a least depth takes the decoded scene, so a job's smallest scenes are tried, and the workers find any other. */
    private static final int MOST_DEPTH_CHECKS = 32;

    private static final long MOST_BYTES_CHECKED = 256L << 20;

    private final Database database;
    private final String version;
    private final SceneLoader loader;
    private final RenderSettings settings;
    private final RenderLimits limits;

    /** A job that is ready to be queued. */
    public record Planned(
            JobSpec order,
            Plan plan,
            List<String> tags,
            long keptMillis,
            @Nullable String webhook) {}

    Planner(
            Database database,
            SceneLoader loader,
            RenderSettings settings,
            RenderLimits limits,
            ApplicationConfig application) {
        version = application.version().orElseThrow();
        this.database = database;
        this.loader = loader;
        this.settings = settings;
        this.limits = limits;
    }

    /** @throws BadInputException with the faults of every shot */
    public Planned plan(String owner, JobRequest request) throws IOException {
        List<ShotSpec> shots = new ArrayList<>(request.shots());
        require(
                !shots.isEmpty() && shots.size() <= MOST_SHOTS,
                "shots",
                "bad-shots",
                "A job has from 1 to " + MOST_SHOTS + " shots.");
        int priority = requireNonNullElse(request.priority(), 0);

        Map<String, SceneView> scenes = new HashMap<>();
        List<Integer> starts = new ArrayList<>();
        List<Fault> faults = new ArrayList<>();
        long total = 0;
        for (int i = 0; i < shots.size() && faults.size() < MOST_FAULTS; i++) {
            starts.add((int) total);
            try {
                total += frames(owner, shots.get(i), scenes);
            } catch (BadInputException refusal) {
                String field = "shots[" + i + "]";
                refusal.faults().forEach(fault -> faults.add(fault.under(field)));
            }
        }
        if (!faults.isEmpty()) {
            throw new BadInputException(faults);
        }
        require(
                total <= limits.jobFrames(),
                "shots",
                "too-many-frames",
                "The job has " + total + " frames, and may have " + limits.jobFrames()
                        + " (yendor.limits.job-frames).");

        Output output = output(
                request,
                shots.stream()
                        .map(ShotSpec::scene)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(scenes::get));
        shots.replaceAll(shot ->
                shot.scene() != null && requireNonNull(scenes.get(shot.scene())).furnished() ? shot.furnished() : shot);
        checkInstances(owner, shots, scenes, output);
        checkDepths(owner, shots, scenes, output);
        long stages = shots.stream().filter(shot -> shot.stage() != null).count();
        boolean bonus = stages > 0
                || output.rollouts() != null
                || scenes.values().stream().anyMatch(scene -> scene.dialect().equals(Dialect.BONUS.toString()));
        long loading = scenes.values().stream()
                        .mapToLong(scene -> Cost.ofLoading(scene.decodedBytes()))
                        .sum()
                + stages * Cost.ofLoading(STAGE_BYTES);
        long aFrame = Cost.ofFrame(output, bonus)
                + loading / total
                + (shots.stream().anyMatch(shot -> shot.views().minDepth() > 0) ? Cost.A_SEARCH : 0);
        int chunkFrames = Cost.framesInChunk(output, aFrame, total);
        var plan = new Plan(output, shots, starts, version);
        var order = new JobSpec(
                Ids.next(),
                owner,
                priority,
                (int) total,
                chunkFrames,
                (int) TimeUnit.NANOSECONDS.toMillis(aFrame * chunkFrames),
                PlanRevision.of(plan));
        return new Planned(
                order,
                plan,
                Tags.of(request.tags()),
                1000 * requireNonNullElse(request.expiresAfter(), 0L),
                request.webhook());
    }

    private void checkInstances(String owner, List<ShotSpec> shots, Map<String, SceneView> scenes, Output output)
            throws IOException {
        for (int i = 0; i < shots.size(); i++) {
            String id = shots.get(i).shownScene();
            SceneView scene = id == null ? null : scenes.get(id);
            if (scene == null) {
                continue;
            }
            require(
                    !output.layers().contains(Layer.INSTANCES)
                            || scene.mapWidth() * scene.mapHeight() <= Raycaster.MOST_INSTANCES
                            || loader.level(owner, scene.id()).grid().things() <= Raycaster.MOST_INSTANCES,
                    "shots[" + i + "].scene",
                    "too-many-things",
                    "The instances layer can number " + Raycaster.MOST_INSTANCES + " things, and this scene has more.");
        }
    }

    private void checkDepths(String owner, List<ShotSpec> shots, Map<String, SceneView> scenes, Output output)
            throws IOException {
        record Trial(SceneView scene, Views views) {}
        Map<Trial, Integer> firstShots = new LinkedHashMap<>();
        for (int i = 0; i < shots.size(); i++) {
            ShotSpec shot = shots.get(i);
            if (shot.views().minDepth() > 0) {
                firstShots.putIfAbsent(new Trial(requireNonNull(scenes.get(shot.scene())), shot.views()), i);
            }
        }
        List<Trial> hardest = firstShots.keySet().stream()
                .sorted(Comparator.comparingDouble(
                        trial -> Math.min(trial.scene.mapWidth(), trial.scene.mapHeight()) / trial.views.minDepth()))
                .limit(MOST_DEPTH_CHECKS)
                .toList();
        long bytes = 0;
        for (int n = 0; n < hardest.size() && bytes < MOST_BYTES_CHECKED; n++) {
            Trial trial = hardest.get(n);
            Scene decoded = loader.decoded(owner, trial.scene.id());
            bytes += decoded.bytes();
            BadInputException.under("shots[" + firstShots.get(trial) + "]", () -> {
                Shots.checkDepth(decoded, trial.views, output.width(), output.height());
                return trial;
            });
        }
    }

    private int frames(String owner, ShotSpec shot, Map<String, SceneView> scenes) throws IOException {
        shot.checkShape();
        RolloutSpec rollouts = shot.rollouts();
        if (rollouts != null) {
            int frames = BadInputException.under("rollouts", () -> rollouts.checkedFrames(limits.jobFrames()));
            String scene = rollouts.scene();
            if (scene != null) {
                BadInputException.under("rollouts", () -> find(owner, scene, scenes));
                Level level = loader.level(owner, scene);
                BadInputException.under("rollouts.policy", () -> rollouts.checked(level));
            }
            return frames;
        }
        Stage stage = shot.stage();
        if (stage != null) {
            return BadInputException.under(
                    "stage",
                    () -> stage.recording() == null
                            ? Film.of(stage, limits.engine()).frames()
                            : Plans.replay(stage.recording()).frames());
        }
        String id = requireNonNull(shot.scene());
        find(owner, id, scenes);
        OptionalInt known = shot.framesWithoutMap();
        return known.isPresent()
                ? known.getAsInt()
                : shot.plan(loader.level(owner, id)).frames();
    }

    private SceneView find(String owner, String id, Map<String, SceneView> scenes) {
        return scenes.computeIfAbsent(
                id,
                ignored -> database.read(sql -> Scenes.find(sql, owner, id))
                        .orElseThrow(() -> new BadInputException(
                                Fault.in("scene", "no-such-scene", "There is no scene " + id + "."))));
    }

    private Output output(JobRequest request, Optional<SceneView> first) {
        boolean rollouts = request.shots().stream().anyMatch(shot -> shot.rollouts() != null);
        int width = requireNonNullElse(
                request.width(), first.map(SceneView::width).orElse(rollouts ? ROLLOUT_SIDE : settings.replayWidth()));
        int height = requireNonNullElse(
                request.height(),
                first.map(SceneView::height).orElse(rollouts ? ROLLOUT_SIDE : settings.replayHeight()));
        FrameSpec.checkSize(width, height, limits.engine());
        List<Layer> layers = requireNonNullElse(request.layers(), List.of("color")).stream()
                .map(word -> EnumNames.layer("layers", word))
                .distinct()
                .sorted()
                .toList();
        require(!layers.isEmpty(), "layers", "bad-value", "A job needs at least one layer.");
        return new Output(width, height, EnumNames.format(request.format()), layers, rollouts ? true : null);
    }

    private static void require(boolean holds, String field, String code, String otherwise) {
        if (!holds) {
            throw new BadInputException(Fault.in(field, code, otherwise));
        }
    }
}
