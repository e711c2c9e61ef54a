package dev.yendor.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;

/** The OpenAPI document that the gateway serves, against those of the released versions. */
class ContractTest {
    private final Api api = Stack.shared().api();
    private final JsonNode served = api.get("/q/openapi?format=json");

    private static List<String> breaks(String older, String newer) {
        ChangedOpenApi change = OpenApiCompare.fromContents(older, newer);
        return Stream.concat(
                        change.getMissingEndpoints().stream()
                                .map(route -> "missing " + route.getMethod() + " " + route.getPathUrl()),
                        change.getChangedOperations().stream()
                                .filter(operation -> operation.isIncompatible())
                                .map(operation -> operation.getHttpMethod() + " " + operation.getPathUrl()))
                .toList();
    }

    /** The served document, less one change that the comparison counts as a break, though no released program can meet it. */
    private String asAReleasedProgramMeetsIt() {
        JsonNode document = served.deepCopy();
        // Only a reader's key is ever told this role.
        ((ArrayNode) document.at("/components/schemas/Role/enum"))
                .removeIf(role -> role.asText().equals("reader"));
        return document.toString();
    }

    @Test
    void nothingThatTheLatestReleaseDescribedIsBroken() throws IOException {
        assertThat(breaks(ReleasedData.FORMAT_2.document(), asAReleasedProgramMeetsIt()))
                .isEmpty();
    }

    @Test
    void theFirstReleasesDescriptionHoldsWhereverTheLatestKeptIt() throws IOException {
        String first = ReleasedData.FORMAT_1.document();

        assertThat(breaks(first, asAReleasedProgramMeetsIt()))
                .isSubsetOf(breaks(first, ReleasedData.FORMAT_2.document()))
                .noneMatch(route -> route.startsWith("missing"));
    }

    @Test
    void aFieldThatLeavesAReplyWouldCountAsABreak() throws IOException {
        String released = ReleasedData.FORMAT_2.document();
        JsonNode poorer = Api.JSON.readTree(released);
        poorer.withObject("/components/schemas/Job/properties").remove("status");

        assertThat(breaks(released, poorer.toString())).contains("GET /v1/render/jobs/{id}");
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
