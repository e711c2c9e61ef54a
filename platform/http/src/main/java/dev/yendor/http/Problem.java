package dev.yendor.http;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.http.HttpServerRequest;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** An RFC 9457 problem document: the body of every error reply. */
@Schema(description = "An RFC 9457 problem document. `code` is stable; `errors` lists each fault of a bad input.")
public record Problem(
        int status,
        String title,
        String detail,
        String code,
        @Nullable List<Fault> errors) {
    public static final String MEDIA_TYPE = "application/problem+json";

    public static Problem of(int status, String code, String detail) {
        return new Problem(status, title(status), detail, code, null);
    }

    static Problem of(int status, BadInputException refusal) {
        List<Fault> faults = refusal.faults();
        return new Problem(
                status,
                title(status),
                String.valueOf(refusal.getMessage()),
                faults.get(0).code(),
                faults);
    }

    /** Replies from outside a resource. A body that has not been read is not waited for. */
    public void send(HttpServerRequest request) {
        var response = request.response();
        if (response.headWritten() || response.closed()) {
            response.reset();
            return;
        }
        response.setStatusCode(status)
                .putHeader("Content-Type", MEDIA_TYPE)
                .headers()
                .remove("Content-Length");
        if (asksForRetry() && !response.headers().contains("Retry-After")) {
            response.putHeader("Retry-After", "1");
        }
        BodyLimits.discardRest(request);
        response.end(Json.text(this));
    }

    boolean asksForRetry() {
        return status == 429 || status == 503;
    }

    private static String title(int status) {
        return HttpResponseStatus.valueOf(status).reasonPhrase();
    }
}
