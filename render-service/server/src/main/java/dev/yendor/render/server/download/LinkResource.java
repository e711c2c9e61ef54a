package dev.yendor.render.server.download;

import static dev.yendor.http.Roles.USER;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Call;
import dev.yendor.http.Links;
import dev.yendor.render.server.farm.JobRow;
import dev.yendor.render.server.job.Jobs;
import io.netty.handler.codec.http.QueryStringDecoder;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** Links with which someone who has no key can fetch one of a job's downloads. */
@Path("/v1/render/jobs")
@Tag(name = "Jobs")
@Produces(MediaType.APPLICATION_JSON)
public class LinkResource {
    private static final long A_DAY = 86_400;

    /** Only characters that no client or proxy would escape or unescape, since the link is signed as it is written. */
    private static final Pattern DOWNLOAD = Pattern.compile(
            "(archive|manifest|annotations|animation|frames/(\\d{1,9}))(\\?\\w+=[\\w,-]+(?:&\\w+=[\\w,-]+){0,9})?");

    private final Call call;
    private final Jobs jobs;
    private final Downloads downloads;
    private final Links links;

    /** A link to make. */
    @Schema(examples = "{\"download\": \"archive?format=webdataset&from=0&to=999\", \"expiresAfter\": 3600}")
    public record NewLink(
            @Schema(description = "The download's path under the job, with its query.")
            String download,

            @Schema(description = "In seconds: a day unless given, and at most 30 days.")
            @Range(min = 1, max = 30 * A_DAY, message = "It is from {min} to {max} seconds.")
            @Nullable
            Long expiresAfter) {}

    /** A URL that needs no key. */
    public record Link(String url, String expiresAt) {}

    /** A download's parameters. Each is taken out as it is read, so what is left over is unknown. */
    private record Parameters(Map<String, List<String>> left) {
        @Nullable
        String text(String name) {
            List<String> values = left.remove(name);
            if (values != null && values.size() > 1) {
                throw refusal("'" + name + "' is given more than once.");
            }
            return values == null ? null : values.get(0);
        }

        @Nullable
        Integer number(String name) {
            String text = text(name);
            if (text != null && !text.matches("\\d{1,9}")) {
                throw refusal("'" + name + "' must be a whole number, not '" + text + "'.");
            }
            return text == null ? null : Integer.valueOf(text);
        }
    }

    LinkResource(Call call, Jobs jobs, Downloads downloads, Links links) {
        this.call = call;
        this.jobs = jobs;
        this.downloads = downloads;
        this.links = links;
    }

    @POST
    @Path("/{id}/links")
    @RolesAllowed(USER)
    @Operation(
            summary = "Make a link",
            description =
                    "A URL that needs no key, and gives one download of the job until it expires or the job is deleted.")
    @APIResponse(
            responseCode = "201",
            description = "The link.",
            content = @Content(schema = @Schema(implementation = Link.class)))
    public Response create(String id, NewLink request) throws IOException {
        JobRow job = jobs.get(call.owner(), id);
        String download = request.download().replaceFirst("^/", "").replaceAll("(?i)%2C", ",");
        check(job, download);
        Instant expiry = Instant.now()
                .plusMillis(999)
                .truncatedTo(ChronoUnit.SECONDS)
                .plusSeconds(requireNonNullElse(request.expiresAfter(), A_DAY));
        String link = links.sign(new Links.Target("/v1/render/jobs/" + job.id() + "/" + download, job.owner()), expiry);
        return Response.status(Response.Status.CREATED)
                .entity(new Link(call.publicUrl() + link, expiry.toString()))
                .build();
    }

    /** A link that could never work is refused now, and not when a colleague tries it. */
    private void check(JobRow job, String download) throws IOException {
        Matcher form = DOWNLOAD.matcher(download);
        if (!form.matches()) {
            throw refusal(
                    "Give archive, manifest, annotations, animation or frames/N, with any query, such as 'archive?format=coco'.");
        }
        var query = new Parameters(new HashMap<>(new QueryStringDecoder(download).parameters()));
        switch (form.group(1)) {
            case "archive" ->
                downloads.archive(
                        job,
                        query.number("from"),
                        query.number("to"),
                        query.text("layers"),
                        requireNonNullElse(query.text("format"), Downloads.ARCHIVE_FORMAT));
            case "manifest" -> downloads.manifest(job, query.number("from"), query.number("to"));
            case "annotations" -> downloads.annotations(job, query.number("from"), query.number("to"));
            case "animation" ->
                downloads.animation(
                        job,
                        requireNonNullElse(query.text("format"), Downloads.ANIMATION_FORMAT),
                        requireNonNullElse(query.number("fps"), Downloads.FPS),
                        query.text("layer"),
                        query.number("from"),
                        query.number("to"));
            default -> downloads.frame(job, Integer.parseInt(form.group(2)), query.text("layer"));
        }
        if (!query.left.isEmpty()) {
            throw refusal("That download takes no '" + Collections.min(query.left.keySet()) + "'.");
        }
    }

    private static BadInputException refusal(String why) {
        return new BadInputException(Fault.in("download", "bad-download", why));
    }
}
