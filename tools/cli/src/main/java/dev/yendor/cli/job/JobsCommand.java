package dev.yendor.cli.job;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.client.Listing;
import dev.yendor.cli.client.ServerOptions;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code yendor jobs}. */
@Command(
        name = "jobs",
        description = "List, watch, control and download render jobs.",
        synopsisSubcommandLabel = "COMMAND")
public final class JobsCommand {
    private static final String ROW = "%-36s  %-9s  %15s  %11s  %-20s  %s";

    /** The job that a subcommand is about. */
    static final class Named {
        @Parameters(paramLabel = "ID")
        String id;

        @Mixin
        ServerOptions server;

        @Option(names = "--owner", description = "For an admin's key: whose job it is.")
        @Nullable
        String owner;

        RemoteJob job() {
            return new RemoteJob(server.connect().actingFor(owner), id);
        }
    }

    @Command(description = "List jobs, newest first.")
    void list(
            @Mixin ServerOptions server,
            @Mixin Listing listing,
            @Option(names = "--status", paramLabel = "STATUS", description = "Only jobs with this status.") @Nullable
                    String status,
            @Option(names = "--tag", paramLabel = "TAG", description = "Only jobs with this tag.") @Nullable String tag,
            @Option(names = "--owner", paramLabel = "OWNER", description = "For an admin's key: whose jobs to list.")
                    @Nullable
                    String owner)
            throws IOException {
        String filter = (status == null ? "" : "status=" + Gateway.escape(status) + "&")
                + (tag == null ? "" : "tag=" + Gateway.escape(tag) + "&");
        listing.print(
                server.connect().actingFor(owner),
                RemoteJob.JOBS + "?" + filter,
                ROW.formatted("ID", "STATUS", "FRAMES", "SIZE", "CREATED", "TAGS"),
                JobState.class,
                job -> ROW.formatted(
                        job.id(),
                        job.status(),
                        job.frames().done() + "/" + job.frames().total(),
                        job.width() + "x" + job.height(),
                        job.createdAt().replaceFirst("\\.\\d+", ""),
                        String.join(", ", job.tags())));
    }

    @Command(description = "Print a job as JSON.")
    void show(@Mixin Named named) throws IOException {
        RemoteJob job = named.job();
        System.out.println(job.gateway().get(job.path(), JsonNode.class).toPrettyString());
    }

    @Command(description = "Show a job's progress until it ends. Exits with 1 unless it succeeds.")
    void watch(@Mixin Named named) throws IOException {
        RemoteJob job = named.job();
        job.requireSuccess(job.watch());
        System.out.println("succeeded");
    }

    @Command(description = "Stop a job. The frames that are done stay.")
    void cancel(@Mixin Named named) throws IOException {
        control(named, "cancel");
    }

    @Command(description = "Hold a job until it is resumed.")
    void pause(@Mixin Named named) throws IOException {
        control(named, "pause");
    }

    @Command(description = "Let a paused job go on.")
    void resume(@Mixin Named named) throws IOException {
        control(named, "resume");
    }

    @Command(description = "Render whatever a failed or cancelled job has not done.")
    void retry(@Mixin Named named) throws IOException {
        control(named, "retry");
    }

    @Command(
            description =
                    "Wait for a job, and download the frames that it has. A download into a folder goes on where it stopped.")
    void download(@Mixin Named named, @Mixin DownloadOptions output) throws IOException {
        Download download = output.prepare();
        var job = new RemoteJob(named.server.connectOrStart(false).actingFor(named.owner), named.id);
        JobState state = job.watch();
        String where = download.fetch(job, state);
        System.out.println(state.frames().done() + " frames: " + where);
        job.requireSuccess(state);
    }

    @Command(description = "Delete a job and its frames.")
    void delete(@Mixin Named named) throws IOException {
        RemoteJob job = named.job();
        job.gateway().delete(job.path());
    }

    private static void control(Named named, String action) throws IOException {
        RemoteJob job = named.job();
        System.out.println(
                job.gateway().post(job.path() + "/" + action, JobState.class).status());
    }
}
