package dev.yendor.render.server.schedule;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/**
 * Where a job stands. Queued and running jobs are active: they can pause, and end in any of the three ways. A paused job
 * resumes, is cancelled, or succeeds on late results. Failed and cancelled ones can be retried. Any can be deleted.
 */
@Schema(
        name = "JobStatus",
        enumeration = {"queued", "running", "paused", "succeeded", "failed", "cancelled"})
public enum Status {
    QUEUED,
    RUNNING,
    PAUSED,
    SUCCEEDED,
    FAILED,
    CANCELLED,
    /** A tombstone, which the API never shows. */
    DELETED;

    public boolean isActive() {
        return this == QUEUED || this == RUNNING;
    }

    public boolean isUnfinished() {
        return isActive() || this == PAUSED;
    }

    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
