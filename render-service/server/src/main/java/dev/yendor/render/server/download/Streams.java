package dev.yendor.render.server.download;

import dev.yendor.http.ProblemException;
import dev.yendor.http.Settings;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Long replies. Each holds a thread while its client reads, so their number is bounded. */
@Singleton
final class Streams {
    private static final Logger LOG = Logger.getLogger(Streams.class);
    private static final String SETTING = "yendor.limits.downloads";

    private final RoutingContext request;
    private final int most;
    private final Semaphore free;

    Streams(RoutingContext request, @ConfigProperty(name = SETTING, defaultValue = "32") int most) {
        this.request = request;
        this.most = Settings.within(SETTING, most, 1, 64);
        free = new Semaphore(most);
    }

    /** A reply that is written as it is read. If that fails half-way the connection is cut, so that it cannot look whole. */
    Response reply(String mediaType, String fileName, StreamingOutput content) {
        StreamingOutput guarded = out -> {
            if (!free.tryAcquire()) {
                throw ProblemException.unavailable(
                        "busy", "There are already " + most + " downloads (" + SETTING + "). Try again shortly.");
            }
            try {
                var buffered = new BufferedOutputStream(out, 1 << 16);
                content.write(buffered);
                buffered.flush();
            } catch (IOException | RuntimeException e) {
                if (!request.response().headWritten()) {
                    throw e;
                }
                LOG.infof("The download of %s ended early: %s", fileName, e);
                request.request().connection().close();
            } finally {
                free.release();
            }
        };
        return Response.ok(guarded, mediaType)
                .header("Content-Disposition", "inline; filename=\"" + fileName + "\"")
                .build();
    }
}
