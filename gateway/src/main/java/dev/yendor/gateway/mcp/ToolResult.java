package dev.yendor.gateway.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.runtime.Json;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * What a tool gives. Some clients show a model only the text and others only the data, so each says everything. Some
 * drop a picture that comes beside data, so a result with a picture has only its text.
 *
 * @param data null for a refusal
 */
record ToolResult(String text, @Nullable Record data, byte @Nullable [] png) {
    static ToolResult refusal(String why) {
        return new ToolResult(why, null, null);
    }

    /** Cuts text that would crowd a model's context, and says so. */
    static String shortened(String text, int most) {
        return text.length() <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, text.codePointCount(0, most) - 1)) + "\n[cut from "
                        + text.length() + " characters]\n";
    }

    /** As a {@code CallToolResult}, which has one form in both revisions. */
    JsonNode toJson() {
        ObjectNode result = Json.MAPPER.createObjectNode().put("isError", data == null);
        ArrayNode content = result.putArray("content");
        content.addObject().put("type", "text").put("text", text);
        if (png != null) {
            content.addObject()
                    .put("type", "image")
                    .put("mimeType", "image/png")
                    .put("data", Base64.getEncoder().encodeToString(png));
        }
        return data == null || png != null ? result : result.set("structuredContent", Json.MAPPER.valueToTree(data));
    }
}
