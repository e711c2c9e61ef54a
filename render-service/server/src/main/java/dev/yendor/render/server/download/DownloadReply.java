package dev.yendor.render.server.download;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.http.Call;
import dev.yendor.http.Problem;
import dev.yendor.http.ProblemException;
import dev.yendor.http.ProblemMapper;
import dev.yendor.http.StreamedReply;
import dev.yendor.runtime.admission.Leases;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The HTTP side of one download: its place, its memory, and its validators and ranges. */
@RequestScoped
class DownloadReply {
    /** Under the minute after which proxies give up. */
    private static final Duration MEASURING_PATIENCE = Duration.ofSeconds(45);

    private final Call call;
    private final RoutingContext request;
    private final DownloadPlaces places;
    private final ArchiveLayouts layouts;
    private Leases.@Nullable Lease place;

    DownloadReply(Call call, RoutingContext request, DownloadPlaces places, ArchiveLayouts layouts) {
        this.call = call;
        this.request = request;
        this.places = places;
        this.layouts = layouts;
    }

    Response.ResponseBuilder stream(
            String mediaType, String fileName, long workingBytes, long length, StreamingOutput content) {
        takePlace();
        call.reserve(workingBytes, "The download");
        // The place is free before the last bytes are sent, so a client that has them may start another at once.
        StreamingOutput placed = out -> {
            content.write(out);
            leavePlace();
        };
        return Response.ok(call.stream(length, placed), mediaType)
                // The reply to a HEAD never gets as far as its entity.
                .header("Content-Length", length == StreamedReply.UNKNOWN_LENGTH ? null : length)
                .header("Content-Disposition", "inline; filename=\"" + fileName + "\"");
    }

    /** The archive of a job that may still gain frames, which has no length and cannot be resumed. */
    Response.ResponseBuilder unmeasured(Archive archive) {
        return stream(archive, StreamedReply.UNKNOWN_LENGTH, out -> ArchiveOutput.whole(archive.writer(), out));
    }

    /** The archive of a job that has ended. */
    Response measured(Archive archive) throws IOException {
        String tag = "\"" + archive.tag() + "\"";
        if (header("If-None-Match").contains(tag)) {
            return Response.notModified().header("ETag", tag).build();
        }
        if (!header("If-Match").isEmpty()
                && !header("If-Match").equals("*")
                && !header("If-Match").contains(tag)) {
            throw new ProblemException(412, "archive-changed", "The archive's ETag is now " + tag + ".");
        }
        takePlace();
        String range = header("If-Range").isEmpty() || header("If-Range").equals(tag) ? header("Range") : "";
        Optional<ArchiveLayout> layout = layouts.of(archive, call.caller().leaseholder(), MEASURING_PATIENCE);
        if (layout.isEmpty() && (!range.isEmpty() || request.request().method().equals(HttpMethod.HEAD))) {
            throw ProblemException.unavailable("measuring", "The archive is still being measured. Try again shortly.");
        }
        return layout.map(known -> ranged(archive, known, range))
                .orElseGet(() -> unmeasured(archive))
                .header("ETag", tag)
                .header("Accept-Ranges", "bytes")
                .header("Cache-Control", "private, no-cache")
                .build();
    }

    private Response.ResponseBuilder ranged(Archive archive, ArchiveLayout layout, String header) {
        long length = layout.length();
        Optional<ByteRange> asked = ByteRange.of(header, length);
        ByteRange range = asked.orElse(new ByteRange(0, length));
        if (range.isEmpty()) {
            return Response.fromResponse(
                            ProblemMapper.reply(Problem.of(416, "bad-range", "The archive has " + length + " bytes.")))
                    .header("Content-Range", "bytes */" + length);
        }
        Response.ResponseBuilder reply = stream(
                archive,
                range.until() - range.from(),
                out -> ArchiveOutput.range(archive.writer(), layout, range.from(), range.until(), out));
        return asked.isEmpty()
                ? reply
                : reply.status(206)
                        .header("Content-Range", "bytes " + range.from() + "-" + (range.until() - 1) + "/" + length);
    }

    private Response.ResponseBuilder stream(Archive archive, long length, StreamingOutput content) {
        return stream(archive.mediaType(), archive.fileName(), archive.workingBytes(), length, content);
    }

    private String header(String name) {
        return requireNonNullElse(request.request().getHeader(name), "");
    }

    private void takePlace() {
        if (place == null) {
            place = places.take(call.caller().leaseholder());
        }
    }

    @PreDestroy
    void leavePlace() {
        if (place != null) {
            place.close();
        }
    }
}
