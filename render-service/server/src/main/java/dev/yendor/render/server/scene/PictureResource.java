package dev.yendor.render.server.scene;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.USER;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.hash.Hashes;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Call;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.server.RenderLimits;
import dev.yendor.runtime.Json;
import io.quarkus.runtime.ApplicationConfig;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.EntityTag;
import jakarta.ws.rs.core.Request;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Single pictures of a scene, drawn while the client waits. */
@Path("/v1/render")
@Tag(name = "Scenes")
public class PictureResource {
    private final Call call;
    private final Scenes scenes;
    private final PictureRenderer pictures;
    private final Limits limits;
    private final String version;

    PictureResource(
            Call call, Scenes scenes, PictureRenderer pictures, RenderLimits bounds, ApplicationConfig application) {
        this.call = call;
        this.scenes = scenes;
        this.pictures = pictures;
        this.limits = bounds.engine();
        version = application.version().orElseThrow();
    }

    @GET
    @Path("/scenes/{id}/frame")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Draw one frame",
            description = "Whatever is left out is as at the scene's start. Every layer but color is PNG.")
    @APIResponse(
            responseCode = "200",
            description = "The picture, with an ETag.",
            content = @Content(mediaType = "image/*"))
    @APIResponse(responseCode = "304", description = "It is as If-None-Match has it.")
    public Response frame(
            String id,
            @RestQuery @Nullable Double x,
            @RestQuery @Nullable Double y,
            @RestQuery @Nullable Double heading,
            @RestQuery @Nullable Double fov,
            @RestQuery @Nullable Double pitch,
            @RestQuery @Nullable Double elevation,
            @RestQuery @Nullable Integer width,
            @RestQuery @Nullable Integer height,
            @Schema(enumeration = {"png", "bmp", "jpeg"}) @RestQuery @Nullable String format,
            @Schema(enumeration = {"color", "depth", "labels", "instances", "map"}) @RestQuery @Nullable String layer,
            Request request) {
        SceneView stored = scenes.get(call.owner(), id);
        Pose start = stored.start();
        Camera camera = new Pose(
                        requireNonNullElse(x, start.x()),
                        requireNonNullElse(y, start.y()),
                        requireNonNullElse(heading, start.heading()),
                        fov,
                        pitch,
                        elevation)
                .toCamera();
        var spec = new FrameSpec(
                requireNonNullElse(width, stored.width()),
                requireNonNullElse(height, stored.height()),
                EnumNames.layer("layer", layer),
                EnumNames.format(format));
        FrameSpec.checkSize(spec.width(), spec.height(), limits);

        var tag = new EntityTag(
                Hashes.sha256Hex(Json.bytes(List.of(version, id, camera, spec))).substring(0, 32));
        Response.ResponseBuilder reply = Optional.ofNullable(request.evaluatePreconditions(tag))
                .orElseGet(() -> pictures.paint(
                        id, spec.format().mediaType(), level -> Renderer.bytesFor(level, spec), (scene, out) -> {
                            List<Fault> faults = camera.faults(scene.level().grid());
                            if (!faults.isEmpty()) {
                                throw new BadInputException(faults);
                            }
                            new Renderer().render(scene, camera, spec, out);
                        }));
        return reply.tag(tag).header("Cache-Control", "private, no-cache").build();
    }
}
