package dev.yendor.render.server.plan;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.render.cub.Level;
import dev.yendor.render.server.scene.Pose;
import dev.yendor.render.shot.Shot;
import dev.yendor.render.shot.Shots;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A shot as the API writes it: a scene with at most one way to move through it, or a stage. */
@Schema(
        name = "Shot",
        description =
                "A scene with at most one of cameras, path, tour and random (with none, one frame from its start); or a stage.")
public record ShotSpec(
        @Nullable String scene,
        @Nullable List<Pose> cameras,
        @Nullable Route path,
        @Nullable Walk tour,
        @Nullable Scatter random,
        @Nullable Stage stage) {

    /** Straight lines from waypoint to waypoint. */
    @Schema(name = "PathShot")
    public record Route(List<Pose> waypoints, int frames) {}

    /** A smooth walk through the reachable map. */
    @Schema(name = "TourShot")
    public record Walk(int frames) {}

    /** Reachable places, clear of walls. The seed is 0 unless given. */
    @Schema(name = "RandomShot")
    public record Scatter(int count, @Nullable Long seed) {}

    void checkShape() {
        long ways =
                Stream.of(cameras, path, tour, random).filter(Objects::nonNull).count();
        if (stage == null ? scene == null || ways > 1 : scene != null || ways > 0) {
            throw new BadInputException(Fault.of(
                    "bad-shot",
                    "A shot is a scene with at most one of cameras, path, tour and random, or else a stage alone."));
        }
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

    /** The cameras on this shot's scene. */
    public Shot plan(Level level) {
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
