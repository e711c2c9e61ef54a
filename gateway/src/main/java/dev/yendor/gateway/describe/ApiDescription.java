package dev.yendor.gateway.describe;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.yendor.gateway.address.PublicUrl;
import dev.yendor.gateway.auth.AuthFilter;
import dev.yendor.gateway.proxy.Upstream;
import dev.yendor.gateway.proxy.Upstreams;
import dev.yendor.http.ProblemException;
import dev.yendor.http.QueryParameters;
import dev.yendor.runtime.Json;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import io.quarkus.smallrye.openapi.runtime.OpenApiDocumentService;
import io.smallrye.openapi.runtime.io.Format;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Serves {@code /q/openapi}. A service that is down is described as it was when it last answered. */
@Singleton
final class ApiDescription {
    private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(30);
    private static final YAMLMapper YAML = new YAMLMapper();

    private static final QueryParameters PARAMETERS = QueryParameters.named("format");

    private final Upstreams services;
    private final PublicUrl publicUrl;
    private final OpenApiDocumentService own;
    private final Map<String, JsonNode> parts = new LinkedHashMap<>();
    private @Nullable JsonNode whole;
    private long joined;

    ApiDescription(Upstreams services, OpenApiDocumentService own, PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
        this.services = services;
        this.own = own;
    }

    void install(@Observes Router router) {
        router.get("/q/openapi").order(AuthFilter.AFTER).blockingHandler(this::serve, false);
    }

    private void serve(RoutingContext context) {
        String format = requireNonNullElse(
                context.request().getParam("format"),
                requireNonNullElse(context.request().getHeader("Accept"), ""));
        try {
            PARAMETERS.check(context.queryParams());
            boolean json = format.toLowerCase(Locale.ROOT).contains("json");
            String text = json ? document().toPrettyString() : YAML.writeValueAsString(document());
            context.response()
                    .putHeader("Content-Type", json ? "application/json" : "application/yaml; charset=utf-8")
                    .end(text);
        } catch (ProblemException refusal) {
            refusal.problem().send(context.request());
        } catch (JsonProcessingException e) {
            context.fail(e);
        }
    }

    private synchronized JsonNode document() {
        if (whole == null || System.nanoTime() - joined > FRESH_NANOS) {
            services.all().forEach(this::refresh);
            var document = new JoinedDocument(
                    Json.read(own.getDocument(OpenApiFilter.DEFAULT_DOCUMENT_NAME, Format.JSON), ObjectNode.class));
            parts.forEach(document::add);
            whole = document.finish(publicUrl.origin().isEmpty() ? "/" : publicUrl.origin() + publicUrl.path());
            joined = System.nanoTime();
        }
        return whole;
    }

    private void refresh(Upstream service) {
        try {
            parts.put(service.name(), service.ask("/q/openapi?format=json").join());
        } catch (CompletionException e) {
            if (!parts.containsKey(service.name())) {
                throw ProblemException.unavailable(
                        "service-unavailable",
                        "The " + service.name() + " service is not available, so the API cannot be described yet.");
            }
        }
    }
}
