package dev.yendor.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Stack;
import java.util.Locale;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Walks every route of the OpenAPI document. Ids are of things that do not exist, so nothing changes. */
class QueryTest {
    private final Api api = Stack.shared().api();
    private final SoftAssertions softly = new SoftAssertions();

    @Test
    void noRouteDropsAParameter() {
        api.get("/q/openapi?format=json").path("paths").properties().stream()
                // A plain request for the socket is refused before its query is read.
                .filter(route -> !route.getKey().equals("/v1/render/play"))
                .forEach(route -> route.getValue().properties().forEach(operation -> {
                    String method = operation.getKey().toUpperCase(Locale.ROOT);
                    String path = route.getKey().replaceAll("\\{\\w+}", "0");
                    if (!method.equals("HEAD")) {
                        refuses(method, path, "misspelt=1", "unknown-parameter");
                        operation
                                .getValue()
                                .path("parameters")
                                .forEach(parameter -> checkDeclared(method, path, parameter));
                    }
                }));
        refuses("GET", "/q/openapi", "fromat=json", "unknown-parameter");
        softly.assertAll();
    }

    private void checkDeclared(String method, String path, JsonNode parameter) {
        String name = parameter.path("name").asText();
        if (parameter.path("in").asText().equals("query") && !name.equals("owner")) {
            refuses(method, path, name + "=", "empty-parameter");
            if (!parameter.path("description").asText().contains("May be repeated")) {
                refuses(method, path, name + "=1&" + name + "=1", "repeated-parameter");
            }
        }
    }

    private void refuses(String method, String path, String query, String code) {
        softly.assertThat(api.send(method, path + "?" + query, null).text())
                .as("%s %s?%s", method, path, query)
                .contains(code, "\"field\":\"" + query.split("=")[0]);
    }
}
