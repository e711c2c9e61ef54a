package dev.yendor.cli.job;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.client.Listing;
import dev.yendor.cli.client.ServerOptions;
import dev.yendor.command.FailedException;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.IOException;
import java.util.List;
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

    /** The server, and whose jobs are meant. */
    static final class Owned {
        @Mixin
        ServerOptions server;

        @Option(names = "--owner", description = "For an admin's key: whose jobs are meant. A list also takes '*'.")
        @Nullable
        String owner;

        Gateway connect() {
            return server.connect().actingFor(owner);
        }
    }

    /** The jobs that a subcommand is about. */
    static final class Named {
        @Parameters(paramLabel = "ID", arity = "1..*")
        List<String> ids;

        @Mixin
        Owned owned;
    }

    /** Jobs that are named, or found by filters. */
    static final class Chosen {
        @Parameters(paramLabel = "ID", description = "The jobs, unless filters choose them.")
        List<String> ids = List.of();

        @Mixin
        JobFilterOptions filter;

        @Option(names = "--dry-run", description = "Only count the jobs that the filters choose.")
        boolean dryRun;

        @Mixin
        Owned owned;
    }

    /** Does something to a job, and returns what to print, if anything. */
    private interface Work {
        String on(RemoteJob job) throws IOException;
    }

    private record Count(int count) {}

    private record NewLink(String download, @Nullable Long expiresAfter) {}

    private record Link(String url) {}

    private record Secret(String secret) {}

    private record Attempt(
            String at, @Nullable Integer status, @Nullable String error) {}

    private record Attempts(List<Attempt> items) {}

    @Command(description = "List jobs, newest first.")
    void list(@Mixin Owned owned, @Mixin Listing listing, @Mixin JobFilterOptions filter) throws IOException {
        String row = ("*".equals(owned.owner) ? "%7$-16s  " : "") + ROW;
        listing.print(
                owned.connect(),
                RemoteJob.JOBS + "?" + filter.query(),
                row.formatted("ID", "STATUS", "FRAMES", "SIZE", "CREATED", "TAGS", "OWNER"),
                JobState.class,
                job -> row.formatted(
                        job.id(),
                        job.status(),
                        job.frames().done() + "/" + job.frames().total(),
                        job.width() + "x" + job.height(),
                        job.createdAt().replaceFirst("\\.\\d+", ""),
                        String.join(", ", job.tags()),
                        job.owner()));
    }

    @Command(description = "Print jobs as JSON.")
    void show(
            @Mixin Named named,
            @Option(
                            names = "--wait",
                            paramLabel = "SECONDS",
                            description = "First wait so long, at most 60, for each to end.")
                    @Nullable
                    Integer wait)
            throws IOException {
        String query = wait == null ? "" : "?wait=" + wait;
        each(
                named.owned,
                named.ids,
                job -> job.gateway().get(job.path() + query, JsonNode.class).toPrettyString());
    }

    @Command(description = "Show jobs' progress until they end. Exits with 1 unless all succeed.")
    void watch(@Mixin Named named) throws IOException {
        each(named.owned, named.ids, job -> {
            job.requireSuccess(job.watch());
            return "succeeded";
        });
    }

    @Command(description = "Stop jobs. The frames that are done stay.")
    void cancel(@Mixin Chosen chosen) throws IOException {
        change(chosen, "cancel", "cancelled", control("cancel"));
    }

    @Command(description = "Hold jobs until they are resumed.")
    void pause(@Mixin Named named) throws IOException {
        each(named.owned, named.ids, control("pause"));
    }

    @Command(description = "Let paused jobs go on.")
    void resume(@Mixin Named named) throws IOException {
        each(named.owned, named.ids, control("resume"));
    }

    @Command(description = "Render whatever failed or cancelled jobs have not done.")
    void retry(@Mixin Named named) throws IOException {
        each(named.owned, named.ids, control("retry"));
    }

    @Command(description = "Wait for a job, and download the frames that it has. A download goes on where it stopped.")
    void download(@Parameters(paramLabel = "ID") String id, @Mixin Owned owned, @Mixin DownloadOptions output)
            throws IOException {
        Download download = output.prepare();
        var job = new RemoteJob(owned.server.connectOrStart(false).actingFor(owned.owner), id);
        JobState state = job.watch();
        String where = download.fetch(job, state);
        System.out.println(state.frames().done() + " frames: " + where);
        job.requireSuccess(state);
    }

    @Command(description = "Delete jobs and their frames.")
    void delete(@Mixin Chosen chosen) throws IOException {
        change(chosen, "delete", "deleted", job -> {
            job.gateway().delete(job.path());
            return "";
        });
    }

    @Command(description = "Print a URL that gives one of a job's downloads to someone with no key.")
    void link(
            @Parameters(index = "0", paramLabel = "ID") String id,
            @Parameters(
                            index = "1",
                            paramLabel = "DOWNLOAD",
                            arity = "0..1",
                            defaultValue = "archive",
                            description = "Such as 'archive?format=coco'. Default: archive.")
                    String download,
            @Option(names = "--expires-after", paramLabel = "SECONDS", description = "Default: a day.") @Nullable
                    Long expiresAfter,
            @Mixin ServerOptions server)
            throws IOException {
        var job = new RemoteJob(server.connect(), id);
        System.out.println(
                job.gateway().post(job.path() + "/links", new NewLink(download, expiresAfter), Link.class).url);
    }

    @Command(description = "List the attempts to call a job's webhook.")
    void deliveries(@Parameters(paramLabel = "ID") String id, @Mixin Owned owned) throws IOException {
        var job = new RemoteJob(owned.connect(), id);
        for (Attempt attempt : job.gateway().get(job.path() + "/deliveries", Attempts.class).items) {
            System.out.println(
                    attempt.at + "  " + requireNonNullElse(attempt.error, "Delivered (" + attempt.status + ")."));
        }
    }

    @Command(description = "Call jobs' webhooks again.")
    void redeliver(@Mixin Named named) throws IOException {
        each(
                named.owned,
                named.ids,
                job -> job.gateway()
                        .post(job.path() + "/deliveries", Gateway.Created.class)
                        .id());
    }

    @Command(name = "webhook-secret", description = "Print the key that your webhooks are signed with.")
    void webhookSecret(@Mixin ServerOptions server) throws IOException {
        System.out.println(server.connect().get("/v1/render/webhook-secret", Secret.class).secret);
    }

    private static Work control(String action) {
        return job ->
                job.gateway().post(job.path() + "/" + action, JobState.class).status();
    }

    private static void change(Chosen chosen, String action, String done, Work one) throws IOException {
        if (chosen.ids.isEmpty() != chosen.filter.anyGiven() || (chosen.dryRun && !chosen.ids.isEmpty())) {
            throw new BadInputException(
                    Fault.of("bad-option", "give either ids, or filters such as --tag; --dry-run is for filters"));
        }
        if (!chosen.ids.isEmpty()) {
            each(chosen.owned, chosen.ids, one);
            return;
        }
        int count = chosen.owned
                .connect()
                .post(RemoteJob.JOBS + "/" + action, chosen.filter.selection(chosen.dryRun), Count.class)
                .count;
        System.out.println(count + (count == 1 ? " job " : " jobs ") + (chosen.dryRun ? "would be " : "") + done);
    }

    /** One job's failure does not keep the others from their turn. */
    private static void each(Owned owned, List<String> ids, Work work) throws IOException {
        Gateway gateway = owned.connect();
        int failures = 0;
        for (String id : ids) {
            try {
                String result = work.on(new RemoteJob(gateway, id));
                if (!result.isEmpty()) {
                    System.out.println(ids.size() == 1 || result.startsWith("{") ? result : id + "  " + result);
                }
            } catch (FailedException failure) {
                if (ids.size() == 1) {
                    throw failure;
                }
                failures++;
                System.err.println(id + ": " + failure.getMessage());
            }
        }
        if (failures > 0) {
            throw new FailedException("That failed for " + failures + " of the " + ids.size() + " jobs.");
        }
    }
}
