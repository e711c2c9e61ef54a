package dev.yendor.gateway.auth;

import static dev.yendor.http.Roles.ADMIN;
import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.PLAYER;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.gateway.address.PublicUrl;
import dev.yendor.gateway.audit.AuditLog;
import dev.yendor.http.Caller;
import dev.yendor.http.ProblemException;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;

/** Lets a browser trade a key for a cookie that its scripts cannot read. */
@Path(SessionResource.PATH)
@Tag(name = "Gateway")
@Produces(MediaType.APPLICATION_JSON)
public class SessionResource {
    static final String PATH = "/v1/session";

    private final KeysFile keys;
    private final Sessions sessions;
    private final RefusedKeys refusedKeys;
    private final PublicUrl publicUrl;

    /** @param keys whether this gateway asks for keys at all */
    public record Session(String owner, Caller.Role role, boolean keys) {}

    /** A key to trade. */
    @Schema(examples = "{\"key\": \"your key\"}")
    public record SignIn(String key) {}

    /** Owners' names. */
    public record OwnerNames(List<String> items) {}

    SessionResource(KeysFile keys, Sessions sessions, RefusedKeys refusedKeys, PublicUrl publicUrl) {
        this.keys = keys;
        this.sessions = sessions;
        this.refusedKeys = refusedKeys;
        this.publicUrl = publicUrl;
    }

    @GET
    @RolesAllowed({PLAYER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Who am I", description = "The owner and role behind the request's key or cookie.")
    public Session show(@Context RoutingContext request) {
        return session(Caller.of(request));
    }

    @GET
    @Path("/owners")
    @RolesAllowed({ADMIN, ADMIN_FOR_OTHERS})
    @Operation(summary = "List owners", description = "Everyone who has a key, for an admin's `?owner=`.")
    public OwnerNames owners() {
        return new OwnerNames(keys.ring().owners());
    }

    @POST
    @PermitAll
    @Operation(
            summary = "Sign in",
            description =
                    "Trades a key for an HttpOnly, SameSite cookie that lasts 12 hours, or until the key is withdrawn.")
    public Uni<RestResponse<Session>> signIn(@Context RoutingContext request, SignIn body) {
        if (!keys.exists()) {
            return Uni.createFrom().item(RestResponse.ok(session(Caller.LOCAL)));
        }
        Optional<KeyRing.Key> key = keys.ring().find(body.key().strip()).filter(KeyRing.Key::isInForce);
        if (key.isEmpty()) {
            RefusedKeys.Refusal refusal = refusedKeys.refuse(request, body.key().strip());
            return Uni.createFrom()
                    .voidItem()
                    .onItem()
                    .delayIt()
                    .by(refusal.delay())
                    .chain(() -> Uni.createFrom().failure(new ProblemException(refusal.problem())));
        }
        Identity identity = key.get().identity();
        AuditLog.noteKey(request, identity.caller().owner(), identity.keyName());
        return Uni.createFrom()
                .item(RestResponse.ResponseBuilder.ok(session(identity.caller()))
                        .header("Set-Cookie", cookie(request, sessions.begin(key.get()), SessionToken.LIFE))
                        .build());
    }

    @DELETE
    @PermitAll
    @Operation(
            summary = "Sign out",
            description =
                    "Ends the cookie, and any copy of it, and removes it from the browser. The reply waits until the sign-out is stored, and is a 503 while Kafka is down.")
    @APIResponse(responseCode = "204", description = "Signed out.")
    public Response signOut(@Context RoutingContext request) {
        sessions.end(Credentials.of(request.request()).cookie());
        return Response.noContent()
                .header("Set-Cookie", cookie(request, "", Duration.ZERO))
                .build();
    }

    private Session session(Caller caller) {
        return new Session(caller.owner(), caller.role(), keys.exists());
    }

    /** A page that is not at the public URL, as through a forwarded port, gets a cookie for where it is. */
    private String cookie(RoutingContext request, String value, Duration life) {
        String origin = requireNonNullElse(request.request().getHeader("Origin"), publicUrl.origin());
        String path = origin.equals(publicUrl.origin()) ? publicUrl.path() : "";
        return SessionToken.COOKIE + "=" + value + "; Path=" + path + "/; HttpOnly; SameSite=Strict; Max-Age="
                + life.toSeconds() + (origin.startsWith("https:") ? "; Secure" : "");
    }
}
