package dev.yendor.render.server.plan;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.render.cub.Level;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.server.scene.Pose;
import dev.yendor.render.shot.Shot;
import dev.yendor.render.shot.Shots;
import dev.yendor.render.shot.Views;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A shot as the API writes it: a scene with at most one way to move through it, a stage, or rollouts. */
@Schema(
        name = "Shot",
        description =
                "A scene with at most one of cameras, path, tour and random (with none, one frame from its start); or a stage; or rollouts.")
public record ShotSpec(
        @Nullable String scene,
        @Nullable List<Pose> cameras,
        @Nullable Route path,
        @Nullable Walk tour,
        @Nullable Scatter random,
        @Nullable Stage stage,
        @Nullable RolloutSpec rollouts) {

    /** Straight lines from waypoint to waypoint. */
    @Schema(name = "PathShot")
    public record Route(List<Pose> waypoints, int frames) {}

    /** A smooth walk through the reachable map. */
    @Schema(name = "TourShot")
    public record Walk(int frames) {}

    /** Reachable places, clear of walls. The seed is 0 unless given. */
    @Schema(
            name = "RandomShot",
            description =
                    "In a furnished scene, the defaults are a pitch of [-15, 10], an elevation of [0.3, 0.7], a fov of [55, 85] and a minDepth of 1.5.")
    public record Scatter(
            int count,
            @Nullable Long seed,

            @Schema(description = "[low, high], in degrees above the horizon; 0 unless given.") @Nullable
            List<Double> pitch,

            @Schema(description = "[low, high], in cells above the floor; 0.5 unless given.") @Nullable
            List<Double> elevation,

            @Schema(description = "[low, high], in degrees; 66 unless given.") @Nullable
            List<Double> fov,

            @Schema(description = "The least mean depth of a view, in cells, not counting the sky.") @Nullable
            Double minDepth) {

        /** Varied views, none of which has its nose to a wall. */
        private Scatter withFurnishedDefaults() {
            return new Scatter(
                    count,
                    seed,
                    requireNonNullElse(pitch, List.of(-15.0, 10.0)),
                    requireNonNullElse(elevation, List.of(0.3, 0.7)),
                    requireNonNullElse(fov, List.of(55.0, 85.0)),
                    requireNonNullElse(minDepth, 1.5));
        }

        Views views() {
            return BadInputException.under(
                    "random",
                    () -> new Views(
                            range("pitch", pitch, Views.LEVEL.pitch()),
                            range("elevation", elevation, Views.LEVEL.elevation()),
                            range("fov", fov, Views.LEVEL.fov()),
                            requireNonNullElse(minDepth, 0.0)));
        }

        private static Views.Range range(String field, @Nullable List<Double> ends, Views.Range otherwise) {
            if (ends != null && ends.size() != 2) {
                throw new BadInputException(Fault.in(field, "bad-value", "Give two numbers: [low, high]."));
            }
            return ends == null ? otherwise : new Views.Range(ends.get(0), ends.get(1));
        }
    }

    /** The stored scene that it shows, whether by its own cameras or in rollouts. */
    public @Nullable String shownScene() {
        return rollouts != null ? rollouts.scene() : scene;
    }

    void checkShape() {
        long ways =
                Stream.of(cameras, path, tour, random).filter(Objects::nonNull).count();
        if (Stream.of(scene, stage, rollouts).filter(Objects::nonNull).count() != 1 || ways > (scene == null ? 0 : 1)) {
            throw new BadInputException(
                    Fault.of(
                            "bad-shot",
                            "A shot is a scene with at most one of cameras, path, tour and random, or else a stage or rollouts alone."));
        }
        views();
    }

    /** This shot as it is planned in a furnished scene. */
    ShotSpec furnished() {
        return random == null
                ? this
                : new ShotSpec(scene, cameras, path, tour, random.withFurnishedDefaults(), stage, rollouts);
    }

    /** How its cameras vary, if they are random. */
    Views views() {
        return random == null ? Views.LEVEL : random.views();
    }

    /** Its frames, where they can be counted and trusted without the scene's map. */
    OptionalInt framesWithoutMap() {
        int frames = tour != null
                ? tour.frames()
                : random != null ? random.count() : cameras == null && path == null ? 1 : 0;
        return frames > 0 ? OptionalInt.of(frames) : OptionalInt.empty();
    }

    /** The memory that its plan may hold: a tour or a random shot keeps a few numbers for each cell. */
    public long bytesOn(Level level) {
        return 12L * level.grid().cells() + (cameras == null ? 0 : 72L * cameras.size());
    }

    /** The cameras on this shot's scene, in a job with that output. */
    public Shot plan(Scene decoded, Output output) {
        return random == null
                ? plan(decoded.level())
                : Shots.random(
                        decoded,
                        random.count(),
                        requireNonNullElse(random.seed(), 0L),
                        views(),
                        output.width(),
                        output.height());
    }

    /** Enough to check the shot and count its frames. */
    Shot plan(Level level) {
        if (cameras != null) {
            return Shots.cameras(level, cameras.stream().map(Pose::toCamera).toList());
        }
        if (path != null) {
            return Shots.path(
                    level, path.waypoints().stream().map(Pose::toCamera).toList(), path.frames());
        }
        if (tour != null) {
            return Shots.tour(level, tour.frames());
        }
        return random == null
                ? Shots.start(level)
                : Shots.random(level, random.count(), requireNonNullElse(random.seed(), 0L));
    }
}
