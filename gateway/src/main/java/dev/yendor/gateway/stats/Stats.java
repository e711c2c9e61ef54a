package dev.yendor.gateway.stats;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What {@code /v1/stats} answers. Counts only grow, until a process restarts; two readings give a rate. */
@Schema(
        description =
                "Counts are totals since their process started, summed over the replicas that answer. Two readings give a rate.")
public record Stats(
        String time,
        List<Service> services,

        @Schema(description = "Each service, then `kafka` and `workers`. The counts leave out a service that is down")
        List<Part> parts,

        Requests requests,
        Render render,
        Games games,
        Intcode intcode,
        Events events) {

    /** How a part of the platform is. */
    @Schema(name = "PartState")
    public enum State {
        @JsonProperty("up")
        UP,
        @JsonProperty("down")
        DOWN,
        @JsonProperty("unknown")
        UNKNOWN
    }

    /** A service, Kafka, or the workers together. */
    @Schema(name = "PartStats")
    public record Part(
            String name,
            State state,

            @Schema(description = "Of the workers: how many are connected, busy or idle") @Nullable
            Integer count) {}

    /** The replicas of one process, together. */
    @Schema(name = "ServiceStats")
    public record Service(
            String name,
            boolean up,
            long heapBytes,

            @Schema(description = "When its newest replica started. Two readings that differ in this give no rate")
            @Nullable
            String since,

            @Schema(description = "How many replicas answered. Two readings that differ in this give no rate")
            int replicas) {}

    /**
     * The gateway's traffic.
     *
     * @param refused those answered 4xx
     * @param failed those answered 5xx
     * @param seconds their total time
     */
    @Schema(name = "RequestStats")
    public record Requests(long count, long refused, long failed, double seconds, long openStreams) {}

    /** The farm. */
    @Schema(name = "RenderStats")
    public record Render(
            long unfinishedJobs, long pendingFrames, long framesDone, long framesFailed, long retries, long workers) {}

    /** The adventure and rogue services together. */
    @Schema(name = "GameStats")
    public record Games(long created, long commands, long won) {}

    /**
     * The Intcode service.
     *
     * @param runs requests that ran a program, and not those that only assembled or inspected one
     */
    @Schema(name = "IntcodeStats")
    public record Intcode(long runs, long steps) {}

    /** The way to Kafka. */
    @Schema(name = "EventStats")
    public record Events(long waiting, double oldestSeconds, long deadLetters) {}
}
