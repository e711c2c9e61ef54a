package dev.yendor.gateway.describe;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.runtime.Json;
import org.junit.jupiter.api.Test;

class JoinedDocumentTest {
    private static ObjectNode service(String path, String stateType) {
        return Json.read("""
                {"paths": {"%s": {"get": {"responses": {"200": {"schema": {"$ref": "#/components/schemas/Game"}}}}}},
                 "components": {"schemas": {"Game": {"items": {"$ref": "#/components/schemas/State"}}, "State": {"type": "%s"}}}}
                """.formatted(path, stateType), ObjectNode.class);
    }

    @Test
    void schemasThatShareOnlyANameAreKeptApartWithAllThatReferToThem() {
        var joined = new JoinedDocument(service("/a", "string"));
        joined.add("rogue", service("/b", "integer"));
        JsonNode document = joined.finish("/");

        assertThat(document.at("/paths/~1a/get/responses/200/schema/$ref").asText())
                .endsWith("/Game");
        assertThat(document.at("/paths/~1b/get/responses/200/schema/$ref").asText())
                .endsWith("/RogueGame");
        assertThat(document.at("/components/schemas/RogueGame/items/$ref").asText())
                .endsWith("/RogueState");
        assertThat(document.at("/components/schemas/RogueState/type").asText()).isEqualTo("integer");
    }
}
