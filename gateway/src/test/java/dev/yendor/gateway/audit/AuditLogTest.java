package dev.yendor.gateway.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.runtime.Json;
import org.junit.jupiter.api.Test;

class AuditLogTest {
    @Test
    void aUsersTextCanNeitherEndTheLineNorAddAField() {
        String named = "bob\",\"status\":200}\n\u2028\u001b[2J%s";
        String text =
                new AuditLog.Line("now", "ann", "laptop", named, "DELETE", "/v1/x", 403, "id", "127.0.0.1").text();

        assertThat(text).matches("[ -~]+");
        assertThat(Json.read(text, JsonNode.class).path("subjectOwner").asText())
                .isEqualTo(named);
        assertThat(Json.read(text, JsonNode.class).path("status").asInt()).isEqualTo(403);
    }
}
