package dev.yendor.cli.job;

import dev.yendor.cli.client.Gateway;
import dev.yendor.command.FailedException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** A job on a server. */
public record RemoteJob(Gateway gateway, String id) {
    static final String JOBS = "/v1/render/jobs";

    private static final Duration POLL = Duration.ofMillis(200);

    public static RemoteJob submit(Gateway gateway, JobRequest request) throws IOException {
        return new RemoteJob(
                gateway, gateway.post(JOBS, request, Gateway.Created.class).id());
    }

    String path() {
        return JOBS + "/" + Gateway.escape(id);
    }

    JobState state() throws IOException {
        return gateway.get(path(), JobState.class);
    }

    /** Shows the job's progress until it ends or is paused, and returns its state then. */
    public JobState watch() throws IOException {
        JobState job = state();
        if (job.isActive()) {
            try (var progress = new Progress("Rendering", job.frames().total(), job.accounted())) {
                while (job.isActive()) {
                    LockSupport.parkNanos(POLL.toNanos());
                    job = state();
                    progress.show(job.accounted());
                    progress.explain(job.waiting());
                }
            }
        }
        return job;
    }

    /** Explains a job that did not succeed. */
    public void requireSuccess(JobState job) {
        String status = job.status();
        if (!status.equals("succeeded")) {
            String errors =
                    job.errors().stream().map(error -> "\n  " + error.message()).collect(Collectors.joining());
            throw new FailedException("The job is %s, with %s of %s frames done.%s%nTo go on: yendor jobs %s %s"
                    .formatted(
                            status,
                            job.frames().done(),
                            job.frames().total(),
                            errors,
                            status.equals("paused") ? "resume" : "retry",
                            id));
        }
    }
}
