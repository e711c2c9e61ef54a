package dev.yendor.gateway.stats;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.USER;

import dev.yendor.contracts.service.Service;
import dev.yendor.http.Problem;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The numbers behind the console's Overview page. */
@Path("/v1/stats")
@Tag(name = "Gateway")
public class StatsResource {
    private final Replicas replicas;
    private final KafkaMonitor kafka;

    StatsResource(Replicas replicas, KafkaMonitor kafka) {
        this.replicas = replicas;
        this.kafka = kafka;
    }

    @GET
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Headline numbers",
            description = "Traffic, the render farm, games, Intcode and events, for all owners together.")
    @APIResponse(
            responseCode = "200",
            description = "The numbers.",
            content = @Content(schema = @Schema(implementation = Stats.class)))
    @APIResponse(
            responseCode = "403",
            description = "A player's key may not see them.",
            content = @Content(schema = @Schema(implementation = Problem.class)))
    public Stats show() {
        Map<String, CompletableFuture<Totals>> asked = new LinkedHashMap<>();
        asked.put("gateway", replicas.ofGateway());
        Stream.of(Service.values()).forEach(service -> asked.put(service.processName(), replicas.of(service)));
        Map<String, Totals> answers = new LinkedHashMap<>();
        asked.forEach((name, question) -> answers.put(name, question.join()));
        return new Reading(answers).stats(Instant.now(), kafka.state());
    }
}
