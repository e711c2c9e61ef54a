package dev.yendor.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;

/** The OpenAPI document that the gateway serves, against the committed copy. */
class ContractTest {
    private final Api api = Stack.shared().api();
    private final JsonNode served = api.get("/q/openapi?format=json");

    private static String committed() throws IOException {
        return Files.readString(Scratch.project().resolve("docs/openapi.json"));
    }

    @Test
    void nothingInTheCommittedCopyIsBroken() throws IOException {
        ChangedOpenApi change = OpenApiCompare.fromContents(committed(), served.toString());

        assertThat(change.getMissingEndpoints()).isEmpty();
        assertThat(change.getChangedOperations())
                .filteredOn(operation -> operation.isIncompatible())
                .extracting(operation -> operation.getHttpMethod() + " " + operation.getPathUrl())
                .isEmpty();
    }

    @Test
    void aFieldThatLeavesAReplyWouldCountAsABreak() throws IOException {
        JsonNode poorer = Api.JSON.readTree(committed());
        poorer.withObject("/components/schemas/Job/properties").remove("status");

        assertThat(OpenApiCompare.fromContents(committed(), poorer.toString()).isIncompatible())
                .isTrue();
    }

    @Test
    void everyOperationIsDescribedWithItsErrors() {
        var softly = new SoftAssertions();
        served.path("paths")
                .properties()
                .forEach(path -> path.getValue().properties().forEach(entry -> {
                    JsonNode operation = entry.getValue();
                    String name = entry.getKey() + " " + path.getKey();
                    softly.assertThat(operation.path("summary").asText())
                            .as(name)
                            .isNotBlank();
                    softly.assertThat(operation.path("description").asText())
                            .as(name)
                            .isNotBlank();
                    softly.assertThat(operation.path("responses").has("422"))
                            .as(name)
                            .isTrue();
                }));

        assertThat(served.path("paths").size()).isGreaterThan(30);
        softly.assertAll();
    }

    @Test
    void swaggerUiIsServed() {
        assertThat(api.send("GET", "/q/swagger-ui/", null).expect(200).text()).contains("swagger-ui");
    }
}
