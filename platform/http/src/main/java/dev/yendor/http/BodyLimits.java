package dev.yendor.http;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.runtime.configuration.MemorySize;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.io.InputStream;
import java.time.Duration;
import java.util.Locale;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** How many bytes a request may carry, and how slowly. */
@Singleton
public final class BodyLimits {
    private static final long LINGER_MILLIS = 5000;

    private final Limit json;
    private final Limit upload;
    private final Duration grace;

    BodyLimits(
            @ConfigProperty(name = "yendor.limits.json-bytes", defaultValue = "16M") MemorySize json,
            @ConfigProperty(name = "yendor.limits.upload-bytes", defaultValue = "64M") MemorySize upload,
            @ConfigProperty(name = "quarkus.http.read-timeout") Duration grace) {
        this.grace = grace;
        this.json = new Limit(json.asLongValue(), "yendor.limits.json-bytes");
        this.upload = new Limit(upload.asLongValue(), "yendor.limits.upload-bytes");
    }

    /** A size, and the setting that changes it. */
    public record Limit(long bytes, String setting) {
        public Problem exceeded() {
            return Problem.of(413, "too-large", "The body is larger than " + bytes + " bytes (" + setting + ").");
        }
    }

    public Limit json() {
        return json;
    }

    public Limit upload() {
        return upload;
    }

    InputStream paced(InputStream body) {
        return new PacedBody(body, grace, System::nanoTime);
    }

    /** The limit for a request's kind of body. */
    public Limit of(HttpServerRequest request) {
        String type = requireNonNullElse(request.getHeader("Content-Type"), "json");
        return type.split(";", -1)[0].strip().toLowerCase(Locale.ROOT).endsWith("json") ? json : upload;
    }

    /** The announced length of a body, or -1. */
    public static long declaredLength(HttpServerRequest request) {
        String length = request.getHeader("Content-Length");
        return length == null ? -1 : Long.parseLong(length.strip());
    }

    /**
     * For a refusal that comes before the body has been read. Closing at once would reset the connection, and a client
     * that is still sending would never see the reply, so the rest is thrown away for a moment first.
     */
    public static void discardRest(HttpServerRequest request) {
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
}
