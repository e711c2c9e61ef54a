package dev.yendor.render.server.job;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.USER;

import dev.yendor.http.Call;
import dev.yendor.http.ProblemException;
import dev.yendor.render.server.webhook.Deliveries;
import dev.yendor.store.Idempotency;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** The attempts to call a job's webhook. */
@Path("/v1/render/jobs")
@Tag(name = "Jobs")
@Produces(MediaType.APPLICATION_JSON)
public class DeliveryResource {
    private final Call call;
    private final Jobs jobs;
    private final Deliveries deliveries;
    private final Idempotency idempotency;

    /** One attempt. */
    public record DeliveryAttempt(
            @Schema(description = "The delivery's webhook-id.")
            String id,

            String at,

            @Schema(description = "What the receiver answered, if it did.") @Nullable
            Integer status,

            @Schema(description = "Why the attempt failed, if it did.") @Nullable
            String error) {}

    /** A job's latest attempts, oldest first. */
    public record DeliveryAttempts(List<DeliveryAttempt> items) {}

    /** A delivery that is about to be attempted. */
    public record QueuedDelivery(
            @Schema(description = "The delivery's webhook-id.")
            String id) {}

    DeliveryResource(Call call, Jobs jobs, Deliveries deliveries, Idempotency idempotency) {
        this.call = call;
        this.jobs = jobs;
        this.deliveries = deliveries;
        this.idempotency = idempotency;
    }

    @GET
    @Path("/{id}/deliveries")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "List a job's deliveries",
            description = "The latest hundred attempts to call its webhook, oldest first.")
    public DeliveryAttempts list(String id) {
        return new DeliveryAttempts(deliveries
                .attempts(jobs.get(call.owner(), id).id())
                .stream()
                .map(attempt -> new DeliveryAttempt(
                        attempt.delivery(),
                        Instant.ofEpochMilli(attempt.begun()).toString(),
                        attempt.status(),
                        attempt.error()))
                .toList());
    }

    @POST
    @Path("/{id}/deliveries")
    @RolesAllowed(USER)
    @Operation(
            summary = "Send a delivery again",
            description = "With the same webhook-id. If it fails, it is tried for another day.")
    @APIResponse(
            responseCode = "202",
            description = "It is queued.",
            content = @Content(schema = @Schema(implementation = QueuedDelivery.class)))
    @APIResponse(responseCode = "409", description = "`no-delivery`")
    public Response sendAgain(String id) {
        String job = jobs.get(call.owner(), id).id();
        return Response.accepted(idempotency.write(
                        call.idempotencyKey(),
                        QueuedDelivery.class,
                        transaction -> deliveries
                                .sendAgain(transaction, job)
                                .map(QueuedDelivery::new)
                                .orElseThrow(() -> ProblemException.conflict(
                                        "no-delivery", "The job has no webhook, or has not ended yet."))))
                .build();
    }
}
