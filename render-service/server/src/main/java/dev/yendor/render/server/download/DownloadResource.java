package dev.yendor.render.server.download;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.USER;

import dev.yendor.http.Call;
import dev.yendor.render.server.job.Jobs;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A job's results. Each has the frames that are done, whatever the job's status. */
@Path("/v1/render/jobs")
@Tag(name = "Jobs")
public class DownloadResource {
    private static final String FROM = "The first frame; 0 unless given.";
    private static final String TO = "The last frame, which is included; the job's last unless given.";
    private final Call call;
    private final Jobs jobs;
    private final Downloads downloads;

    DownloadResource(Call call, Jobs jobs, Downloads downloads) {
        this.call = call;
        this.jobs = jobs;
        this.downloads = downloads;
    }

    @GET
    @Path("/{id}/frames/{n}")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Download a frame",
            description = "As soon as it is done. Until then it is a 404 with the code frame-not-done.")
    @APIResponse(responseCode = "200", description = "The picture.", content = @Content(mediaType = "image/*"))
    public Response frame(
            String id,
            @RestPath int n,
            @Parameter(description = "The job's first layer unless given.") @RestQuery @Nullable String layer)
            throws IOException {
        return downloads.frame(jobs.get(call.owner(), id), n, layer).send();
    }

    @GET
    @Path("/{id}/archive")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Download the archive",
            description =
                    "A streamed zip of color/000000.png, depth/…, labels/…, instances/… and manifest.json; or that with COCO's"
                            + " annotations.json; or a WebDataset tar; or a zip for YOLO. A range of frames is a shard. Once the job has ended,"
                            + " the reply has a Content-Length and an ETag, and HEAD, Range and If-Range are honoured.")
    @APIResponse(
            responseCode = "206",
            description = "The range of bytes that was asked for.",
            content = {@Content(mediaType = "application/zip"), @Content(mediaType = "application/x-tar")})
    @APIResponse(
            responseCode = "200",
            description = "The zip or tar.",
            content = {@Content(mediaType = "application/zip"), @Content(mediaType = "application/x-tar")})
    public Response archive(
            String id,
            @Parameter(description = FROM) @RestQuery @Nullable Integer from,
            @Parameter(description = TO) @RestQuery @Nullable Integer to,
            @Parameter(description = "Some of the job's layers, with commas between.") @RestQuery @Nullable
                    String layers,
            @Schema(enumeration = {"zip", "webdataset", "coco", "yolo", "yolo-seg"})
                    @RestQuery
                    @DefaultValue(Downloads.ARCHIVE_FORMAT)
                    String format)
            throws IOException {
        return downloads
                .archive(jobs.get(call.owner(), id), from, to, layers, format)
                .send();
    }

    @GET
    @Path("/{id}/manifest")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Read the manifest",
            description = "The size, the label names, and each frame's scene, camera, intrinsics and checksums.")
    @APIResponse(
            responseCode = "200",
            description = "The manifest.",
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Manifest.class)))
    public Response manifest(
            String id,
            @Parameter(description = FROM) @RestQuery @Nullable Integer from,
            @Parameter(description = TO) @RestQuery @Nullable Integer to)
            throws IOException {
        return downloads.manifest(jobs.get(call.owner(), id), from, to).send();
    }

    @GET
    @Path("/{id}/annotations")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Read the COCO annotations",
            description = "Each thing's box and mask, for a job with the color and instances layers.")
    @APIResponse(
            responseCode = "200",
            description = "The annotations.",
            content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(type = SchemaType.OBJECT)))
    public Response annotations(
            String id,
            @Parameter(description = FROM) @RestQuery @Nullable Integer from,
            @Parameter(description = TO) @RestQuery @Nullable Integer to)
            throws IOException {
        return downloads.annotations(jobs.get(call.owner(), id), from, to).send();
    }

    @GET
    @Path("/{id}/animation")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Download an animation",
            description =
                    "One layer of the frames, as a streamed GIF or APNG that loops. Depth and instances are in false colour.")
    @APIResponse(responseCode = "200", description = "The animation.", content = @Content(mediaType = "image/*"))
    @APIResponse(responseCode = "409", description = "No frame is done yet.")
    public Response animation(
            String id,
            @Schema(enumeration = {"gif", "apng"}) @RestQuery @DefaultValue(Downloads.ANIMATION_FORMAT) String format,
            @RestQuery @DefaultValue("" + Downloads.FPS) int fps,
            @RestQuery @Nullable String layer,
            @Parameter(description = FROM) @RestQuery @Nullable Integer from,
            @Parameter(description = TO) @RestQuery @Nullable Integer to)
            throws IOException {
        return downloads
                .animation(jobs.get(call.owner(), id), format, fps, layer, from, to)
                .send();
    }
}
