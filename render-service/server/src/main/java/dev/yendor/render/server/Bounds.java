package dev.yendor.render.server;

import dev.yendor.http.Settings;
import dev.yendor.render.cub.Limits;
import io.quarkus.runtime.configuration.MemorySize;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The {@code yendor.limits} settings that are about scenes and jobs. */
public record Bounds(
        MemorySize unpackedBytes,

        int uploadFiles,

        int mapSide,

        int textureSide,

        int sceneTexels,

        int frameSide,

        int jobFrames,

        int unfinishedJobs,

        MemorySize storedFrameBytes,

        int scenes) {

    @Singleton
    static final class Configured {
        @Produces
        @Singleton
        Bounds read(
                @ConfigProperty(name = "yendor.limits.unpacked-bytes", defaultValue = "256M") MemorySize unpackedBytes,
                @ConfigProperty(name = "yendor.limits.upload-files", defaultValue = "512") int uploadFiles,
                @ConfigProperty(name = "yendor.limits.map-side", defaultValue = "2048") int mapSide,
                @ConfigProperty(name = "yendor.limits.texture-side", defaultValue = "4096") int textureSide,
                @ConfigProperty(name = "yendor.limits.scene-texels", defaultValue = "67108864") int sceneTexels,
                @ConfigProperty(name = "yendor.limits.frame-side", defaultValue = "8192") int frameSide,
                @ConfigProperty(name = "yendor.limits.job-frames", defaultValue = "1000000") int jobFrames,
                @ConfigProperty(name = "yendor.limits.unfinished-jobs", defaultValue = "1000") int unfinishedJobs,
                @ConfigProperty(name = "yendor.limits.stored-frame-bytes", defaultValue = "200G")
                        MemorySize storedFrameBytes,
                @ConfigProperty(name = "yendor.limits.scenes", defaultValue = "100000") int scenes) {
            return new Bounds(
                    unpackedBytes,
                    uploadFiles,
                    mapSide,
                    textureSide,
                    sceneTexels,
                    frameSide,
                    jobFrames,
                    unfinishedJobs,
                    storedFrameBytes,
                    scenes);
        }
    }

    public Limits engine() {
        return new Limits(
                Settings.within("yendor.limits.map-side", mapSide, 3, 16_384),
                Settings.within("yendor.limits.texture-side", textureSide, 256, 16_384),
                Settings.within("yendor.limits.scene-texels", sceneTexels, 1 << 20, 1 << 30),
                Settings.within("yendor.limits.frame-side", frameSide, 1, 16_384));
    }
}
