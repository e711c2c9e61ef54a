package dev.yendor.render.server;

import dev.yendor.contracts.input.Fault;
import dev.yendor.render.cub.Limits;
import dev.yendor.runtime.settings.ByteSize;
import dev.yendor.runtime.usage.OwnerLimits;
import dev.yendor.store.Quota;
import dev.yendor.store.UsageQuery;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Positive;
import org.hibernate.validator.constraints.Range;

/** The {@code yendor.limits} settings that are about scenes and jobs. */
@ConfigMapping(prefix = "yendor.limits")
public interface RenderLimits extends OwnerLimits {
    @WithDefault("256M")
    @WithConverter(ByteSize.class)
    @Positive
    long unpackedBytes();

    @WithDefault("512")
    @Positive
    int uploadFiles();

    @WithDefault("2048")
    @Range(min = 3, max = 16_384)
    int mapSide();

    @WithDefault("4096")
    @Range(min = 256, max = 16_384)
    int textureSide();

    @WithDefault("67108864")
    @Range(min = 1 << 20, max = 1 << 30)
    int sceneTexels();

    @WithDefault("8192")
    @Range(min = 1, max = 16_384)
    int frameSide();

    @WithDefault("1000000")
    @Min(0)
    int jobFrames();

    @WithDefault("1000")
    @Min(0)
    int unfinishedJobs();

    @WithDefault("200G")
    @WithConverter(ByteSize.class)
    long storedFrameBytes();

    @WithDefault("100000")
    @Min(0)
    int scenes();

    @WithDefault("32")
    @Range(min = 1, max = 64)
    int downloads();

    default Limits engine() {
        return new Limits(mapSide(), textureSide(), sceneTexels(), frameSide());
    }

    default UsageQuery sceneCount() {
        return new UsageQuery(limitOf("scenes", scenes()), "SELECT owner, 1 AS used FROM scene");
    }

    default UsageQuery unfinishedJobCount() {
        return new UsageQuery(
                limitOf("unfinished-jobs", unfinishedJobs()),
                "SELECT owner, 1 AS used FROM job WHERE status IN ('QUEUED', 'RUNNING', 'PAUSED')");
    }

    default Quota frameQuota() {
        return new Quota(
                "storage_use",
                "bytes",
                limitOf("stored-frame-bytes", storedFrameBytes()),
                most -> Fault.of(
                        "storage-quota",
                        "The owner's frames have reached " + most
                                + " bytes (yendor.limits.stored-frame-bytes). Delete other jobs, and retry this one."));
    }
}
