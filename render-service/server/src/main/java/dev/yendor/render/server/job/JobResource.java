package dev.yendor.render.server.job;

import static dev.yendor.http.Roles.ADMIN_FOR_ALL;
import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.USER;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Call;
import dev.yendor.http.Caller;
import dev.yendor.http.Page;
import dev.yendor.http.Tags;
import dev.yendor.render.server.farm.JobRow;
import dev.yendor.render.server.farm.JobView;
import dev.yendor.render.server.farm.JobViews;
import dev.yendor.render.server.plan.JobRequest;
import dev.yendor.render.server.plan.Planner;
import dev.yendor.render.server.webhook.WebhookHosts;
import dev.yendor.store.Idempotency;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Submitting and controlling jobs. */
@Path("/v1/render/jobs")
@Tag(name = "Jobs", description = "Frames in bulk, rendered by the workers.")
@Produces(MediaType.APPLICATION_JSON)
public class JobResource {
    private static final int LONGEST_WAIT = 60;

    private final Call call;
    private final Jobs jobs;
    private final JobViews views;
    private final Planner planner;
    private final WebhookHosts hosts;
    private final JobWaiters waiters;
    private final BulkChanges bulk;
    private final Idempotency idempotency;

    /** The jobs to change. An empty list is refused, and not taken to mean any. */
    @Schema(description = "At least one filter is needed. A job must match all that are given.")
    public record JobSelection(
            @Schema(description = "A job must have them all.", nullable = true) @Nullable
            List<String> tags,

            @Schema(description = "A job may have any one.", nullable = true) @Nullable
            List<String> statuses,

            @Nullable String createdAfter,
            @Nullable String createdBefore,
            @Schema(description = "Only count the jobs.") boolean dryRun) {
        JobFilter filter(String owner) {
            if (Stream.of(tags, statuses, createdAfter, createdBefore).allMatch(Objects::isNull)) {
                throw new BadInputException(
                        Fault.of("no-filter", "Give at least one of tags, statuses, createdAfter and createdBefore."));
            }
            return new JobFilter(
                    owner,
                    Tags.of(notEmpty("tags", tags)),
                    JobFilter.statuses("statuses", notEmpty("statuses", statuses)),
                    null,
                    JobFilter.time("createdAfter", createdAfter),
                    JobFilter.time("createdBefore", createdBefore));
        }

        private static List<String> notEmpty(String field, @Nullable List<String> given) {
            if (given != null && given.isEmpty()) {
                throw new BadInputException(
                        Fault.in(field, "no-filter", "The list is empty. Leave it out to mean any."));
            }
            return requireNonNullElse(given, List.of());
        }
    }

    /** How many jobs were changed, or in a dry run would be. */
    public record JobCount(int count) {}

    JobResource(
            Call call,
            Jobs jobs,
            JobViews views,
            Planner planner,
            WebhookHosts hosts,
            JobWaiters waiters,
            BulkChanges bulk,
            Idempotency idempotency) {
        this.call = call;
        this.jobs = jobs;
        this.views = views;
        this.planner = planner;
        this.hosts = hosts;
        this.waiters = waiters;
        this.bulk = bulk;
        this.idempotency = idempotency;
    }

    @POST
    @RolesAllowed(USER)
    @Operation(summary = "Submit a job", description = "Frames are numbered from 0, across the shots in order.")
    @APIResponse(
            responseCode = "202",
            description = "The job is stored and queued.",
            content = @Content(schema = @Schema(implementation = JobView.class)))
    public Response submit(JobRequest request) {
        JobView job = idempotency.earlier(call.idempotencyKey(), JobView.class).orElseGet(() -> {
            Optional.ofNullable(request.webhook()).ifPresent(hosts::check);
            Planner.Planned planned = call.compute(() -> Uncheck.get(() -> planner.plan(call.owner(), request)));
            return Uncheck.get(() -> jobs.submit(planned, call.idempotencyKey()));
        });
        return Response.accepted(job)
                .location(URI.create("/v1/render/jobs/" + job.id()))
                .build();
    }

    @GET
    @RolesAllowed({USER, ADMIN_FOR_OTHERS, ADMIN_FOR_ALL})
    @Operation(summary = "List jobs", description = "Newest first. For an admin, `owner=*` lists everyone's.")
    public Page<JobView> list(
            @Parameter(
                            description = "May be repeated: a job may have any one.",
                            schema = @Schema(implementation = String.class, type = SchemaType.STRING))
                    @RestQuery
                    List<String> status,
            @Parameter(
                            description = "May be repeated: a job must have them all.",
                            schema = @Schema(implementation = String.class, type = SchemaType.STRING))
                    @RestQuery
                    List<String> tag,
            @Parameter(description = "Only the replay of this game.") @RestQuery @Nullable String game,
            @RestQuery @Nullable Integer limit,
            @RestQuery @Nullable String cursor,
            @Parameter(description = "A time in RFC 3339, which is not included.") @RestQuery @Nullable
                    String createdAfter,
            @Parameter(description = "The same.") @RestQuery @Nullable String createdBefore) {
        var filter = new JobFilter(
                call.owner().equals(Caller.EVERY_OWNER) ? null : call.owner(),
                Tags.of(tag),
                JobFilter.statuses("status", status),
                game,
                JobFilter.time("createdAfter", createdAfter),
                JobFilter.time("createdBefore", createdBefore));
        return jobs.list(filter, Page.size(limit), Page.idCursor(cursor));
    }

    @POST
    @Path("/cancel")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Cancel many jobs", description = "Those that match, and have not ended.")
    public JobCount cancelAll(JobSelection selection) {
        return change(selection, Action.CANCEL);
    }

    @POST
    @Path("/delete")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Delete many jobs", description = "Those that match, whether or not they have ended.")
    public JobCount deleteAll(JobSelection selection) {
        return change(selection, Action.DELETE);
    }

    private JobCount change(JobSelection selection, Action action) {
        return idempotency.earlier(call.idempotencyKey(), JobCount.class).orElseGet(() -> {
            var count = new JobCount(bulk.apply(selection.filter(call.owner()), action, selection.dryRun()));
            return idempotency.write(call.idempotencyKey(), JobCount.class, transaction -> count);
        });
    }

    @GET
    @Path("/{id}")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Read a job",
            description = "Its status, progress and errors, and why it is waiting if it cannot advance.")
    @Blocking
    public CompletionStage<JobView> show(
            String id,
            @Parameter(description = "Answer only when the job has ended, or after so many seconds, at most 60.")
                    @RestQuery
                    @Nullable
                    Integer wait) {
        if (wait != null && (wait < 0 || wait > LONGEST_WAIT)) {
            throw new BadInputException(
                    Fault.in("wait", "out-of-range", "The wait is from 0 to " + LONGEST_WAIT + " seconds."));
        }
        String owner = call.owner();
        JobRow job = jobs.get(owner, id);
        if (wait == null || !job.status().isUnfinished()) {
            return CompletableFuture.completedFuture(views.of(job));
        }
        CompletableFuture<Boolean> over =
                waiters.await(call.caller().leaseholder(), id, Duration.ofSeconds(wait), call.abandoned());
        call.releaseThread();
        return over.thenApplyAsync(ended -> views.of(jobs.get(owner, id)), Infrastructure.getDefaultWorkerPool());
    }

    @POST
    @Path("/{id}/pause")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Pause a job", description = "Work stops within seconds. A job that has ended is a 409.")
    public JobView pause(String id) {
        return control(id, Action.PAUSE);
    }

    @POST
    @Path("/{id}/resume")
    @RolesAllowed(USER)
    @Operation(summary = "Resume a job", description = "A failed or cancelled job is a 409: retry it instead.")
    public JobView resume(String id) {
        return control(id, Action.RESUME);
    }

    @POST
    @Path("/{id}/cancel")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Cancel a job",
            description = "Work stops within seconds, and the frames that are done stay readable.")
    public JobView cancel(String id) {
        return control(id, Action.CANCEL);
    }

    @POST
    @Path("/{id}/retry")
    @RolesAllowed(USER)
    @Operation(summary = "Retry a job", description = "Renders whatever a failed or cancelled job has not done.")
    public JobView retry(String id) {
        return control(id, Action.RETRY);
    }

    @DELETE
    @Path("/{id}")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Delete a job", description = "Stops it, and frees its storage.")
    public void delete(String id) {
        jobs.control(call.owner(), id, Action.DELETE, Optional.empty());
    }

    private JobView control(String id, Action action) {
        return jobs.control(call.owner(), id, action, call.idempotencyKey());
    }
}
