package dev.yendor.render.server.scene;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.USER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.game.Seeds;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import dev.yendor.http.Call;
import dev.yendor.http.Page;
import dev.yendor.http.RequestJson;
import dev.yendor.http.Unaudited;
import dev.yendor.render.cub.CubFile;
import dev.yendor.render.cub.Dialect;
import dev.yendor.render.cub.Report;
import dev.yendor.render.cub.Strictness;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.scene.Upload;
import dev.yendor.render.server.RenderLimits;
import dev.yendor.store.Idempotency;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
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

/** Storing, listing and deleting scenes, and checking one without storing it. */
@Path("/v1/render")
@Tag(name = "Scenes", description = "cub3D scenes, and single pictures of them.")
@Produces(MediaType.APPLICATION_JSON)
public class SceneResource {
    static final String EXAMPLE =
            "NO builtin:brick\nSO builtin:stone\nWE builtin:wood\nEA builtin:metal\nF 60,50,40\nC 30,30,50\n\n11111\n10001\n10N01\n11111\n";

    private static final String LONE_FILE = "scene.cub";

    private final Call call;
    private final Scenes scenes;
    private final SceneLoader loader;
    private final Idempotency idempotency;
    private final RequestJson json;

    private final RenderLimits limits;

    /** The verdict on a {@code .cub}. */
    @Schema(name = "SceneCheck")
    public record Check(
            boolean valid,
            String dialect,
            List<Fault> errors,
            List<Fault> warnings,

            @Schema(description = "Of an upload: the paths of its .cub files, any of which may be its `entry`.")
            @Nullable
            List<String> scenes) {}

    /** A request for a generated scene. */
    @Schema(name = "SceneToGenerate", examples = "{\"generate\": {\"seed\": 7, \"width\": 24, \"height\": 24}}")
    public record ToGenerate(SceneRecipe generate) {}

    SceneResource(
            Call call,
            Scenes scenes,
            SceneLoader loader,
            Idempotency idempotency,
            RequestJson json,
            RenderLimits limits) {
        this.call = call;
        this.scenes = scenes;
        this.loader = loader;
        this.idempotency = idempotency;
        this.json = json;

        this.limits = limits;
    }

    @POST
    @Path("/checks")
    @Unaudited
    @RolesAllowed(USER)
    @Operation(
            summary = "Check a scene",
            description =
                    "Every fault of a .cub, with its line and column. Textures are not looked for, and nothing is stored.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.TEXT_PLAIN,
                            schema = @Schema(type = SchemaType.STRING),
                            example = EXAMPLE))
    public Check check(
            @RestQuery boolean bonus, @Parameter(description = SceneQuery.LENIENT) @RestQuery boolean lenient) {
        byte[] text = call.body();
        Report report = call.compute(() -> {
            call.reserve(8L * text.length, "The work");
            return CubFile.check(text, bonus ? Dialect.BONUS : null, limits.engine(), Strictness.of(lenient));
        });
        return new Check(report.valid(), report.dialect().toString(), report.errors(), report.warnings(), null);
    }

    @POST
    @Path("/scenes")
    @RolesAllowed(USER)
    @Operation(
            summary = "Store a scene",
            description =
                    "From a zip, from files whose names are relative paths, from a lone .cub, or from a seed. The id is a hash of the content.")
    @RequestBody(
            content = {
                @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = ToGenerate.class)),
                @Content(
                        mediaType = MediaType.TEXT_PLAIN,
                        schema = @Schema(type = SchemaType.STRING),
                        example = EXAMPLE),
                @Content(mediaType = "application/zip", schema = @Schema(type = SchemaType.STRING, format = "binary")),
                @Content(mediaType = MediaType.MULTIPART_FORM_DATA, schema = @Schema(type = SchemaType.OBJECT))
            })
    @APIResponse(
            responseCode = "201",
            description = "The scene.",
            content = @Content(schema = @Schema(implementation = SceneView.class)))
    @APIResponse(
            responseCode = "200",
            description = "This content was stored already.",
            content = @Content(schema = @Schema(implementation = SceneView.class)))
    public Response create(@BeanParam SceneQuery query, @BeanParam SceneName given, HttpHeaders headers) {
        String name = given.checked();
        MediaType type = requireNonNullElse(headers.getMediaType(), MediaType.APPLICATION_OCTET_STREAM_TYPE);
        boolean generated = type.isCompatible(MediaType.APPLICATION_JSON_TYPE);
        byte[] body = generated ? call.jsonBody() : call.body();
        SceneOptions options = SceneOptions.of(query.bonus, query.wallFaces, query.standIns);
        Scenes.Stored stored = idempotency
                .earlier(call.idempotencyKey(), Scenes.Stored.class)
                .orElseGet(() -> call.compute(() -> generated
                        ? generate(json.read(body, ToGenerate.class).generate(), options, name)
                        : store(unpack(type, body), query.entry, options, Strictness.of(query.lenient), null, name)));
        return (stored.created()
                        ? Response.created(
                                URI.create("/v1/render/scenes/" + stored.scene().id()))
                        : Response.ok())
                .entity(stored.scene())
                .build();
    }

    Upload unpack(MediaType type, byte[] body) {
        var unpacker =
                new Unpacker(limits.unpackedBytes(), limits.uploadFiles(), bytes -> call.reserve(bytes, "The upload"));
        if (type.isCompatible(MediaType.MULTIPART_FORM_DATA_TYPE)) {
            return unpacker.multipart(body, type.getParameters().get("boundary"));
        }
        // A zip is known by its first bytes too, since browsers and curl give it many types.
        boolean zip = type.getSubtype().contains("zip")
                || body.length > 3 && body[0] == 'P' && body[1] == 'K' && body[2] < ' ';
        return zip ? unpacker.zip(body) : new Upload(Map.of(LONE_FILE, body));
    }

    private Scenes.Stored generate(SceneRecipe recipe, SceneOptions options, @Nullable String name) {
        long seed = Seeds.orFresh(recipe.seed());
        String text = BadInputException.under("generate", () -> recipe.cub(seed, limits.engine()));
        return store(
                new Upload(Map.of(LONE_FILE, text.getBytes(UTF_8))),
                null,
                options,
                Strictness.STRICT,
                new Scenes.Origin(seed, Boolean.TRUE.equals(recipe.furnished())),
                name);
    }

    private Scenes.Stored store(
            Upload upload,
            @Nullable String entry,
            SceneOptions options,
            Strictness strictness,
            Scenes.@Nullable Origin origin,
            @Nullable String name) {
        SceneSource source = SceneSource.open(upload, upload.entry(entry), options, limits.engine(), strictness);
        call.reserve(source.workingBytes(), "Reading the textures");
        return Uncheck.get(() -> scenes.store(call.owner(), source, options, origin, name, call.idempotencyKey()));
    }

    @GET
    @Path("/scenes")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(summary = "List scenes", description = "Newest first.")
    public Page<SceneView> list(@RestQuery @Nullable Integer limit, @RestQuery @Nullable String cursor) {
        return scenes.list(call.owner(), Page.size(limit), cursor);
    }

    @GET
    @Path("/scenes/{id}")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Read a scene", description = "Its size, start, files and warnings.")
    public SceneView show(String id) {
        return scenes.get(call.owner(), id);
    }

    @GET
    @Path("/scenes/{id}/source")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Produces("text/plain; charset=utf-8")
    @Operation(summary = "Read a scene's text", description = "The .cub that was uploaded or generated.")
    public String source(String id) throws IOException {
        return Text.decode(
                loader.text(call.owner(), scenes.get(call.owner(), id).id()));
    }

    @DELETE
    @Path("/scenes/{id}")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Delete a scene", description = "Frames that were rendered from it stay.")
    @APIResponse(responseCode = "204", description = "It is gone.")
    @APIResponse(responseCode = "409", description = "An unfinished job uses it.")
    public void delete(String id) {
        scenes.delete(call.owner(), id);
    }
}
