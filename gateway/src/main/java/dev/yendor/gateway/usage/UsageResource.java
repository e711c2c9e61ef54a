package dev.yendor.gateway.usage;

import static dev.yendor.http.Roles.ADMIN_FOR_ALL;
import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.USER;

import dev.yendor.gateway.proxy.Upstream;
import dev.yendor.gateway.proxy.Upstreams;
import dev.yendor.http.Call;
import dev.yendor.http.Caller;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.usage.Usage;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Says who has used what. */
@Path("/v1/usage")
@Tag(name = "Gateway")
public class UsageResource {
    private final Upstreams services;
    private final Call call;

    /** In the order of owners, and then of resources. */
    public record UsageList(List<Usage> items) {}

    UsageResource(Upstreams services, Call call) {
        this.services = services;
        this.call = call;
    }

    @GET
    @RolesAllowed({USER, ADMIN_FOR_OTHERS, ADMIN_FOR_ALL})
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Read usage",
            description =
                    "What an owner has used of each quota, and the frames and seconds that the farm has spent on it. With `owner=*`, what is unused is left out.")
    public UsageList show() {
        String query = call.owner().equals(Caller.EVERY_OWNER) ? "" : "?owner=" + call.owner();
        List<CompletableFuture<List<Usage>>> parts =
                services.all().stream().map(service -> ask(service, query)).toList();
        return new UsageList(parts.stream()
                .flatMap(part -> await(part).stream())
                .sorted(Comparator.comparing(Usage::owner).thenComparing(Usage::resource))
                .toList());
    }

    private static CompletableFuture<List<Usage>> ask(Upstream service, String query) {
        return service.ask(Usage.Source.PATH + query).handle((rows, failure) -> {
            if (failure != null) {
                throw ProblemException.unavailable(
                        "service-unavailable",
                        "The " + service.name() + " service is not available, so the usage would be incomplete.");
            }
            return List.of(Json.MAPPER.convertValue(rows, Usage[].class));
        });
    }

    private static List<Usage> await(CompletableFuture<List<Usage>> part) {
        try {
            return part.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof ProblemException refusal ? refusal : e;
        }
    }
}
