package dev.yendor.http.monitoring;

import dev.yendor.runtime.Json;
import dev.yendor.runtime.usage.Usage;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;

/** Gives the gateway a service's part of {@code GET /v1/usage}. */
@Singleton
final class UsageRoute {
    void install(@Observes Router router, Instance<Usage.Source> source) {
        if (source.isResolvable()) {
            router.get(Usage.Source.PATH)
                    .blockingHandler(
                            context -> context.response()
                                    .putHeader("Content-Type", "application/json")
                                    .end(Json.text(
                                            source.get().of(context.request().getParam("owner")))),
                            false);
        }
    }
}
