package dev.yendor.cli.job;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/render/jobs}. What is null is left to the server. */
public record JobRequest(
        List<Shot> shots,
        @Nullable Integer width,
        @Nullable Integer height,
        String format,
        List<String> layers,
        int priority,
        List<String> tags,
        @Nullable Long expiresAfter,
        @Nullable String webhook) {
    /** A scene, with at most one way to move through it; or rollouts. */
    public record Shot(
            @Nullable String scene,
            @Nullable List<Camera> cameras,
            @Nullable Tour tour,
            @Nullable RandomViews random,
            @Nullable Rollouts rollouts) {}

    /** A pose. The server names whatever is missing. */
    public record Camera(
            @Nullable Double x,
            @Nullable Double y,
            @Nullable Double heading,
            @Nullable Double fov,
            @Nullable Double pitch,
            @Nullable Double elevation) {}

    /** A smooth walk. */
    public record Tour(int frames) {}

    /** Views from random places. */
    public record RandomViews(
            int count,
            long seed,
            @Nullable List<Double> pitch,
            @Nullable List<Double> elevation,
            @Nullable List<Double> fov,
            @Nullable Double minDepth) {}

    /** Runs of a policy through a task or a scene. */
    public record Rollouts(
            @Nullable String task,
            @Nullable String scene,
            @Nullable Integer difficulty,
            @Nullable Boolean randomStart,
            @Nullable Integer maxTurns,
            long seed,
            int count,
            int steps,
            String policy,
            @JsonProperty("final") @Nullable Boolean finals) {}

    JobRequest with(List<Shot> chosen) {
        return new JobRequest(chosen, width, height, format, layers, priority, tags, expiresAfter, webhook);
    }
}
