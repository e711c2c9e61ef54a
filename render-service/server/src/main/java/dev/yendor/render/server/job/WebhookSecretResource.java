package dev.yendor.render.server.job;

import static dev.yendor.http.Roles.WRITER;

import dev.yendor.http.Call;
import dev.yendor.render.server.webhook.WebhookSecrets;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The key with which an owner checks its webhooks. */
@Path("/v1/render/webhook-secret")
@Tag(name = "Jobs")
@Produces(MediaType.APPLICATION_JSON)
public class WebhookSecretResource {
    private final Call call;
    private final WebhookSecrets secrets;

    /** The key that an owner's deliveries are signed with. */
    public record WebhookSecret(String secret) {}

    WebhookSecretResource(Call call, WebhookSecrets secrets) {
        this.call = call;
        this.secrets = secrets;
    }

    @GET
    @RolesAllowed(WRITER)
    @Operation(
            summary = "Read the webhook secret",
            description = "The key that your deliveries are signed with, for any Standard Webhooks library.")
    public WebhookSecret secret() {
        return new WebhookSecret(secrets.of(call.owner()));
    }
}
