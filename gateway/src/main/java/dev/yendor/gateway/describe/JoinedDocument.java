package dev.yendor.gateway.describe;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.http.Problem;
import dev.yendor.http.Roles;
import dev.yendor.http.RolesInOpenApi;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Joins OpenAPI documents, and adds to every operation what the platform gives them all: keys, errors and idempotency. */
final class JoinedDocument {
    private static final String SCHEMAS = "#/components/schemas/";
    private static final Map<String, String> ERRORS = new TreeMap<>(Map.of(
            "400", "The request is malformed.",
            "401", "The key is missing or wrong.",
            "403", "The Origin or Host is foreign, or the key's role may not do this.",
            "422", "The request is invalid, or past a limit. `errors` names each fault.",
            "429", "The owner's rate limit is used up. See Retry-After.",
            "503", "The service is busy or down. See Retry-After.",
            "default", "Any other error."));

    private final ObjectNode document;
    private final ObjectNode schemas;
    private final Map<String, JsonNode> paths = new TreeMap<>();

    JoinedDocument(ObjectNode gateway) {
        document = gateway;
        schemas = document.withObject("/components/schemas");
        gateway.path("paths").properties().forEach(path -> paths.put(path.getKey(), path.getValue()));
    }

    /** A schema whose name another service has used for something else gets its service's name in front. */
    void add(String service, JsonNode original) {
        JsonNode part = original.deepCopy();
        String prefix = service.substring(0, 1).toUpperCase(Locale.ROOT) + service.substring(1);
        // Renaming one schema changes those that refer to it, so go round until none clashes.
        for (Optional<String> clash = clash(part); clash.isPresent(); clash = clash(part)) {
            String name = clash.get();
            ObjectNode own = part.withObject("/components/schemas");
            own.set(prefix + name, own.remove(name));
            part.findParents("$ref").stream()
                    .filter(holder -> holder.path("$ref").asText().equals(SCHEMAS + name))
                    .forEach(holder -> ((ObjectNode) holder).put("$ref", SCHEMAS + prefix + name));
        }
        schemas.setAll(part.withObject("/components/schemas"));
        part.path("paths").properties().forEach(path -> paths.put(path.getKey(), path.getValue()));
        part.path("tags").forEach(document.withArray("/tags")::add);
    }

    private Optional<String> clash(JsonNode part) {
        return part.at("/components/schemas").properties().stream()
                .filter(schema -> schemas.has(schema.getKey())
                        && !schemas.get(schema.getKey()).equals(schema.getValue()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    JsonNode finish(String server) {
        document.putArray("servers").addObject().put("url", server);
        document.putObject("paths").setAll(paths);
        paths.forEach((path, item) -> item.properties().stream()
                .filter(entry -> entry.getValue().has("responses"))
                .forEach(operation -> complete(path, operation.getKey(), (ObjectNode) operation.getValue())));
        document.withObject("/components")
                .putObject("securitySchemes")
                .putObject("key")
                .put("type", "http")
                .put("scheme", "bearer");
        // The empty requirement is for a server with no keys.
        ArrayNode security = document.putArray("security");
        security.addObject().putArray("key");
        security.addObject();
        ClientGeneration.prepare(document);
        return document;
    }

    private static void complete(String path, String method, ObjectNode operation) {
        ObjectNode responses = operation.withObject("/responses");

        ERRORS.forEach((status, description) -> describe(responses, status, description));
        if (path.contains("{")) {
            describe(responses, "404", "There is no such thing, or it belongs to another owner.");
        }
        responses.properties().stream()
                .filter(response -> response.getKey().compareTo("400") >= 0)
                .forEach(error -> ((ObjectNode) error.getValue())
                        .putObject("content")
                        .putObject(Problem.MEDIA_TYPE)
                        .putObject("schema")
                        .put("$ref", SCHEMAS + "Problem"));
        if (method.equals("post")) {
            parameter(
                    operation,
                    "header",
                    "Idempotency-Key",
                    "Where the request creates or changes something, a repeat within 24 hours returns the first reply.");
        }
        List<String> roles = operation
                .path(RolesInOpenApi.ROLES)
                .valueStream()
                .map(JsonNode::asText)
                .toList();
        if (roles.contains(Roles.ADMIN_FOR_OTHERS)) {
            parameter(
                    operation,
                    "query",
                    "owner",
                    "For an admin's key: whose things these are"
                            + (roles.contains(Roles.ADMIN_FOR_ALL) ? ", or `*` for everyone's." : "."));
        }
    }

    private static void describe(ObjectNode responses, String status, String description) {
        if (!responses.has(status)) {
            responses.putObject(status).put("description", description);
        }
    }

    private static void parameter(ObjectNode operation, String in, String name, String description) {
        if (!operation.path("parameters").findValuesAsText("name").contains(name)) {
            operation
                    .withArray("/parameters")
                    .addObject()
                    .put("name", name)
                    .put("in", in)
                    .put("description", description)
                    .putObject("schema")
                    .put("type", "string");
        }
    }
}
