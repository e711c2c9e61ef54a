package dev.yendor.gateway.door;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.http.Caller;
import dev.yendor.http.OpenToPlayers;
import dev.yendor.http.ProblemException;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;

/** Lets a browser trade a key for a cookie that its scripts cannot read. */
@Path(SessionResource.PATH)
@Tag(name = "Gateway")
@Produces(MediaType.APPLICATION_JSON)
public final class SessionResource {
    static final String PATH = "/v1/session";

    private final Keys keys;

    /** @param keys whether this gateway asks for keys at all */
    public record Session(String owner, Caller.Role role, boolean keys) {}

    /** A key to trade. */
    @Schema(examples = "{\"key\": \"your key\"}")
    public record SignIn(String key) {}

    SessionResource(Keys keys) {
        this.keys = keys;
    }

    @GET
    @OpenToPlayers
    @Operation(summary = "Who am I", description = "The owner and role behind the request's key or cookie.")
    public Session show(@Context RoutingContext request) {
        return session(Caller.of(request));
    }

    @POST
    @OpenToPlayers
    @Operation(
            summary = "Sign in",
            description =
                    "Trades a key for an HttpOnly, SameSite cookie that lasts 12 hours, or until the key is withdrawn.")
    public RestResponse<Session> signIn(@Context RoutingContext request, SignIn body) {
        if (!keys.areRequired()) {
            return RestResponse.ok(session(Caller.LOCAL));
        }
        KeyRing.Key key = keys.find(body.key().strip())
                .orElseThrow(() -> new ProblemException(401, "unauthorized", "That is not a key of this server."));
        return RestResponse.ResponseBuilder.ok(session(key.caller()))
                .header("Set-Cookie", cookie(request, SessionToken.issue(key, Instant.now()), SessionToken.LIFE))
                .build();
    }

    @DELETE
    @OpenToPlayers
    @Operation(summary = "Sign out", description = "Removes the cookie from the browser.")
    @APIResponse(responseCode = "204", description = "Signed out.")
    public Response signOut(@Context RoutingContext request) {
        return Response.noContent()
                .header("Set-Cookie", cookie(request, "", Duration.ZERO))
                .build();
    }

    private Session session(Caller caller) {
        return new Session(caller.owner(), caller.role(), keys.areRequired());
    }

    private static String cookie(RoutingContext request, String value, Duration life) {
        boolean secure =
                requireNonNullElse(request.request().getHeader("Origin"), "").startsWith("https:");
        return SessionToken.COOKIE + "=" + value + "; Path=/; HttpOnly; SameSite=Strict; Max-Age=" + life.toSeconds()
                + (secure ? "; Secure" : "");
    }
}
