package dev.yendor.render.server.scene;

import static dev.yendor.http.Roles.USER;

import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.File;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** {@code POST /scenes} again, once for each kind of upload: a generated client can send one media type to an operation. */
@Path("/v1/render")
@Tag(name = "Scenes")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed(USER)
public class SceneFileResource {
    private final SceneResource scenes;

    /** Only for the document. The fields of a form may have any names. */
    public record SceneForm(List<File> files) {}

    SceneFileResource(SceneResource scenes) {
        this.scenes = scenes;
    }

    @POST
    @Path("/scenes/zip")
    @Operation(summary = "Store a scene from a zip", description = "As `POST /v1/render/scenes` does.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = "application/zip",
                            schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @APIResponse(
            responseCode = "201",
            description = "The scene.",
            content = @Content(schema = @Schema(implementation = SceneView.class)))
    @APIResponse(
            responseCode = "200",
            description = "This content was stored already.",
            content = @Content(schema = @Schema(implementation = SceneView.class)))
    public Response fromZip(@BeanParam SceneQuery query, @BeanParam SceneName name, HttpHeaders headers) {
        return scenes.create(query, name, headers);
    }

    @POST
    @Path("/scenes/form")
    @Operation(
            summary = "Store a scene from a form",
            description = "A .cub and any textures, as `POST /v1/render/scenes` takes them.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.MULTIPART_FORM_DATA,
                            schema = @Schema(implementation = SceneForm.class)))
    @APIResponse(
            responseCode = "201",
            description = "The scene.",
            content = @Content(schema = @Schema(implementation = SceneView.class)))
    @APIResponse(
            responseCode = "200",
            description = "This content was stored already.",
            content = @Content(schema = @Schema(implementation = SceneView.class)))
    public Response fromForm(@BeanParam SceneQuery query, @BeanParam SceneName name, HttpHeaders headers) {
        return scenes.create(query, name, headers);
    }
}
