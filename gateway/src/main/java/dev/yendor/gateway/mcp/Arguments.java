package dev.yendor.gateway.mcp;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.yendor.runtime.Json;

/**
 * Takes a tool's arguments as models send them: numbers, flags, lists and objects in quotes, a whole number with a point, one
 * item for a list, and null for what is left out. What cannot be meant as its type stays as it is, for the schema to refuse.
 */
final class Arguments {
    private static final ObjectReader QUOTED = Json.MAPPER
            .reader()
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private Arguments() {}

    static JsonNode fit(JsonNode given, JsonNode schema) {
        JsonNode meant = given.isTextual() ? unquoted(given) : given;
        return switch (schema.path("type").asText()) {
            case "object" -> meant.isObject() ? fitFields(meant, schema.path("properties")) : given;
            case "array" ->
                fitItems(meant.isArray() ? meant : Json.MAPPER.createArrayNode().add(given), schema.path("items"));
            case "integer" -> isWhole(meant) ? BigIntegerNode.valueOf(meant.bigIntegerValue()) : given;
            case "number" -> meant.isNumber() ? meant : given;
            case "boolean" ->
                given.asText().strip().matches("(?i)true|false")
                        ? BooleanNode.valueOf(
                                Boolean.parseBoolean(given.asText().strip()))
                        : given;
            case "string" ->
                given.isNumber() || given.isArray() && given.valueStream().allMatch(JsonNode::isNumber)
                        ? TextNode.valueOf(given.toString())
                        : given;
            default -> given;
        };
    }

    private static JsonNode fitFields(JsonNode object, JsonNode schemas) {
        ObjectNode fitted = Json.MAPPER.createObjectNode();
        object.propertyStream()
                .filter(field -> !field.getValue().isNull())
                .forEach(field -> fitted.set(field.getKey(), fit(field.getValue(), schemas.path(field.getKey()))));
        return fitted;
    }

    private static JsonNode fitItems(JsonNode list, JsonNode schema) {
        return Json.MAPPER
                .createArrayNode()
                .addAll(list.valueStream().map(item -> fit(item, schema)).toList());
    }

    /** A double beyond 2^53 has lost digits already, so it is not taken for the number that it seems to be. */
    private static boolean isWhole(JsonNode value) {
        return value.isIntegralNumber()
                || value.isNumber() && Math.abs(value.doubleValue()) < 0x1p53 && value.canConvertToExactIntegral();
    }

    private static JsonNode unquoted(JsonNode text) {
        try {
            return QUOTED.readTree(text.asText());
        } catch (JsonProcessingException notJson) {
            return text;
        }
    }
}
