package dev.yendor.http.entry;

import dev.yendor.http.Problem;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jboss.logging.MDC;

/** Gives every request an id, which is on its reply and on each line it logs, in every service that it reaches. */
@Singleton
public final class RequestIds {
    public static final String HEADER = "X-Request-Id";
    /** The route order of the first handler; authentication comes next. */
    public static final int ORDER = -1000;

    private static final String IN_LOG = "requestId";
    private static final Pattern PLAIN = Pattern.compile("[\\w.-]{1,64}");

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(RequestIds::identify);
    }

    /** The id of the request that this thread serves, if it serves one. */
    static Optional<String> current() {
        return Optional.ofNullable(MDC.get(IN_LOG)).map(String::valueOf);
    }

    private static void identify(RoutingContext context) {
        String given = context.request().getHeader(HEADER);
        String id = given != null && PLAIN.matcher(given).matches()
                ? given
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        context.request().headers().set(HEADER, id);
        context.response().putHeader(HEADER, id);
        MDC.put(IN_LOG, id);
        if (isReadable(context.request().uri())) {
            context.next();
        } else {
            Problem.of(
                            400,
                            "malformed-url",
                            "The URL has a broken % escape, a zero byte, or a character that must be escaped.")
                    .send(context.request());
        }
    }

    private static boolean isReadable(String uri) {
        try {
            return URI.create(uri).getRawPath() != null && !uri.contains("%00");
        } catch (IllegalArgumentException e) {
            return false;
        }
    }
}
