package dev.yendor.cli.job;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.cli.FailedException;
import dev.yendor.cli.client.Gateway;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** A job on a server. */
public record RemoteJob(Gateway gateway, String id) {
    static final String JOBS = "/v1/render/jobs";

    private static final Duration POLL = Duration.ofMillis(200);

    public static RemoteJob submit(Gateway gateway, Object request) throws IOException {
        return new RemoteJob(gateway, gateway.post(JOBS, request).path("id").asText());
    }

    String path() {
        return JOBS + "/" + Gateway.escape(id);
    }

    JsonNode state() throws IOException {
        return gateway.get(path());
    }

    /** Shows the job's progress until it ends or is paused, and returns its state then. */
    public JsonNode watch() throws IOException {
        JsonNode job = state();
        if (isActive(job)) {
            try (var progress =
                    new Progress("Rendering", job.at("/frames/total").asLong(), accounted(job))) {
                while (isActive(job)) {
                    LockSupport.parkNanos(POLL.toNanos());
                    job = state();
                    progress.show(accounted(job));
                }
            }
        }
        return job;
    }

    /** Explains a job that did not succeed. */
    public void requireSuccess(JsonNode job) {
        String status = job.path("status").asText();
        if (!status.equals("succeeded")) {
            String errors = job.path("errors")
                    .valueStream()
                    .map(error -> "\n  " + error.path("message").asText())
                    .collect(Collectors.joining());
            throw new FailedException("The job is %s, with %s of %s frames done.%s%nTo go on: yendor jobs %s %s"
                    .formatted(
                            status,
                            job.at("/frames/done"),
                            job.at("/frames/total"),
                            errors,
                            status.equals("paused") ? "resume" : "retry",
                            id));
        }
    }

    private static boolean isActive(JsonNode job) {
        return Set.of("queued", "running").contains(job.path("status").asText());
    }

    private static long accounted(JsonNode job) {
        return job.at("/frames/done").asLong() + job.at("/frames/failed").asLong();
    }
}
