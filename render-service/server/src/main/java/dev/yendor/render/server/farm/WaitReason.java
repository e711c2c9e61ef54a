package dev.yendor.render.server.farm;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Why a job that is queued or running is not advancing. It goes on by itself once the cause is gone. */
@Schema(name = "JobWaiting", description = "Why the job is not advancing. It goes on by itself once the cause is gone.")
public record WaitReason(
        @Schema(
                description =
                        "no-worker, no-able-worker, kafka-unreachable, store-full, store-unavailable or database-unavailable")
        String code,

        String detail) {
    static final WaitReason NO_WORKER = new WaitReason("no-worker", "No worker is connected.");
    static final WaitReason KAFKA = new WaitReason("kafka-unreachable", "Kafka is unreachable.");
    static final WaitReason STORE_FULL = new WaitReason("store-full", "The store is full.");
    static final WaitReason STORE_AWAY = new WaitReason("store-unavailable", "The workers cannot use the frame store.");
    static final WaitReason DATABASE = new WaitReason("database-unavailable", "The database takes no writes.");

    static WaitReason declined(String cause) {
        return new WaitReason("no-able-worker", "It needs a newer worker: " + cause + ".");
    }
}
