package dev.yendor.render.server.scene;

import static dev.yendor.http.Roles.USER;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.http.Call;
import dev.yendor.http.Unaudited;
import dev.yendor.render.chart.MapPicture;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.cub.Strictness;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.scene.Upload;
import dev.yendor.render.server.RenderLimits;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Judging and drawing an upload that is not stored. */
@Path("/v1/render/previews")
@Tag(name = "Scenes")
@RolesAllowed(USER)
@Unaudited
public class PreviewResource {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;

    private final Call call;
    private final SceneResource uploads;
    private final PictureRenderer pictures;
    private final Limits limits;

    PreviewResource(Call call, SceneResource uploads, PictureRenderer pictures, RenderLimits bounds) {
        this.call = call;
        this.uploads = uploads;
        this.pictures = pictures;
        limits = bounds.engine();
    }

    @POST
    @Path("/check")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Check an upload",
            description =
                    "Takes a .cub, a zip or a form, as storing does, and judges its textures and later levels too. Nothing is stored.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.TEXT_PLAIN,
                            schema = @Schema(type = SchemaType.STRING),
                            example = SceneResource.EXAMPLE))
    public SceneResource.Check check(@BeanParam SceneQuery query, HttpHeaders headers) {
        return call.compute(() -> {
            List<String> scenes = List.of();
            try {
                Upload upload = unpack(headers);
                scenes = upload.scenes();
                SceneSource source = open(upload, query);
                source.verify();
                return new SceneResource.Check(
                        true, source.level().dialect().toString(), List.of(), source.warnings(), scenes);
            } catch (BadInputException refusal) {
                return new SceneResource.Check(false, "unknown", refusal.faults(), List.of(), scenes);
            }
        });
    }

    @POST
    @Operation(
            summary = "Preview an upload",
            description =
                    "Takes a .cub, a zip or a form, as storing does, and draws the view from its start, in its own shape and within 960 × 540. Nothing is stored.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.TEXT_PLAIN,
                            schema = @Schema(type = SchemaType.STRING),
                            example = SceneResource.EXAMPLE))
    @APIResponse(responseCode = "200", description = "The picture.", content = @Content(mediaType = "image/png"))
    public Response draw(
            @BeanParam SceneQuery query,
            @Parameter(description = "Degrees to the right of the start's heading.") @RestQuery int turn,
            @Schema(enumeration = {"color", "depth", "labels", "instances", "map"}) @RestQuery @Nullable String layer,
            @Parameter(description = "Draw the map from above instead.") @RestQuery boolean map,
            HttpHeaders headers) {
        Layer wanted = EnumNames.layer("layer", layer);
        return call.compute(() -> Uncheck.get(() -> {
            SceneSource source = open(unpack(headers), query);
            Level level = source.level();
            FrameSpec spec = fitted(level, wanted);
            Camera start = level.start();
            Camera camera = new Pose(start.x(), start.y(), start.heading() + turn, null, null, null).toCamera();
            return pictures.paint(
                            source.decode(),
                            Format.PNG.mediaType(),
                            map ? MapPicture.bytesFor(level) : Renderer.bytesFor(level, spec),
                            map
                                    ? (scene, out) -> MapPicture.write(level, List.of(), out)
                                    : (scene, out) -> new Renderer().render(scene, camera, spec, out))
                    .build();
        }));
    }

    private Upload unpack(HttpHeaders headers) {
        return uploads.unpack(
                requireNonNullElse(headers.getMediaType(), MediaType.APPLICATION_OCTET_STREAM_TYPE), call.body());
    }

    private SceneSource open(Upload upload, SceneQuery query) {
        SceneSource source = SceneSource.open(
                upload,
                upload.entry(query.entry),
                SceneOptions.of(query.bonus, query.wallFaces, query.standIns),
                limits,
                Strictness.of(query.lenient));
        call.reserve(source.workingBytes() + source.decodedBytes(), "Reading the textures");
        return source;
    }

    private static FrameSpec fitted(Level level, Layer layer) {
        double width = level.header().width();
        double height = level.header().height();
        double scale = Math.min(1, Math.min(WIDTH / width, HEIGHT / height));
        return new FrameSpec(
                (int) Math.max(1, Math.round(width * scale)),
                (int) Math.max(1, Math.round(height * scale)),
                layer,
                Format.PNG);
    }
}
