package dev.yendor.gateway.audit;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.yendor.http.Roles;
import dev.yendor.http.Unaudited;
import dev.yendor.http.entry.RequestIds;
import dev.yendor.runtime.Json;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Logs one line of JSON for each request that may have changed something, and for each refused key. */
@Singleton
public final class AuditLog {
    private static final Logger LOG = Logger.getLogger("yendor.audit");
    private static final String KEY = AuditLog.class.getName() + ".key";
    private static final String REFUSED = AuditLog.class.getName() + ".refused";
    private static final String UNAUDITED = AuditLog.class.getName() + ".unaudited";

    /** The status of a request whose client left before its reply, as nginx numbers it. It may still have taken effect. */
    private static final int CLIENT_LEFT = 499;

    private record Key(String owner, @Nullable String name) {}

    /**
     * The query is left out, since it may hold a link's signature.
     *
     * @param subjectOwner whose thing the request was about
     */
    record Line(
            String time,
            @Nullable String owner,
            @Nullable String key,
            @Nullable String subjectOwner,
            String method,
            String path,
            int status,
            String requestId,
            String address) {
        /** In ASCII, so that no text of a user's can end the line or move a terminal's cursor. */
        String text() {
            try {
                return Json.MAPPER
                        .writer()
                        .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                        .writeValueAsString(this);
            } catch (JsonProcessingException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    public static void noteKey(RoutingContext request, String owner, @Nullable String name) {
        request.put(KEY, new Key(owner, name));
    }

    public static void noteRefusedKey(RoutingContext request) {
        request.put(REFUSED, true);
    }

    void install(@Observes Router router) {
        router.route().order(RequestIds.ORDER + 6).handler(context -> {
            context.addHeadersEndHandler(head -> {
                MultiMap headers = context.response().headers();
                context.put(UNAUDITED, headers.contains(Unaudited.HEADER));
                headers.remove(Unaudited.HEADER);
            });
            context.addEndHandler(ended -> end(context));
            context.next();
        });
    }

    private static void end(RoutingContext context) {
        HttpServerRequest request = context.request();
        boolean isChange = context.get(KEY) != null && !Roles.reads(request) && !context.get(UNAUDITED, false);
        if (isChange || context.get(REFUSED, false)) {
            int status = context.response().headWritten() ? context.response().getStatusCode() : CLIENT_LEFT;
            write(context, request.method().name(), request.path(), status);
        }
    }

    /** For what the gateway has asked of a service on a request's behalf. */
    public static void write(RoutingContext context, String method, String path, int status) {
        HttpServerRequest request = context.request();
        Key key = context.get(KEY);
        LOG.info(new Line(
                        Instant.now().truncatedTo(ChronoUnit.MILLIS).toString(),
                        key == null ? null : key.owner,
                        key == null ? null : key.name,
                        key == null ? null : request.getParam("owner", key.owner),
                        method,
                        path,
                        status,
                        request.getHeader(RequestIds.HEADER),
                        request.remoteAddress().hostAddress())
                .text());
    }
}
