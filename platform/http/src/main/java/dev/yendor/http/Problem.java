package dev.yendor.http;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.admission.BusyException;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.Vertx;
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

    private static final long LINGER_MILLIS = 5000;

    public static Problem of(int status, String code, String detail) {
        return new Problem(status, title(status), detail, code, null);
    }

    public static Problem of(BusyException refusal) {
        return of(503, refusal.code(), String.valueOf(refusal.getMessage()));
    }

    public static Problem of(int status, BadInputException refusal) {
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
        if (status == 401) {
            response.putHeader("WWW-Authenticate", "Bearer");
        }
        discardBody(request);
        response.end(Json.text(this));
    }

    /**
     * For a refusal that comes before the body has been read. Closing at once would reset the connection, and a client
     * that is still sending would never see the reply, so the rest is thrown away for a moment first.
     */
    public static void discardBody(HttpServerRequest request) {
        var context = Vertx.currentContext();
        if (request.isEnded() || context == null) {
            return;
        }
        request.handler(ignored -> {}).endHandler(null).resume();
        context.owner().setTimer(LINGER_MILLIS, timer -> {
            if (!request.isEnded()) {
                request.connection().close();
            }
        });
    }

    boolean asksForRetry() {
        return status == 429 || status == 503;
    }

    private static String title(int status) {
        return HttpResponseStatus.valueOf(status).reasonPhrase();
    }
}
