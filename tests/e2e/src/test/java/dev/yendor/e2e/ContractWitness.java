package dev.yendor.e2e;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.Request;
import com.atlassian.oai.validator.model.SimpleRequest;
import com.atlassian.oai.validator.model.SimpleResponse;
import com.atlassian.oai.validator.report.SimpleValidationReportFormat;
import com.atlassian.oai.validator.report.ValidationReport;
import dev.yendor.harness.Reply;
import dev.yendor.harness.Stack;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Holds the traffic of every test on the shared stack to the OpenAPI document that the stack serves. */
public final class ContractWitness implements BeforeAllCallback {
    /** Validating is slow, and a test that polls would only repeat itself. */
    private static final int CHECKS_OF_A_KIND = 20;

    private static final Map<String, AtomicInteger> CHECKED = new ConcurrentHashMap<>();

    @Override
    public void beforeAll(ExtensionContext context) {
        Stack.whenShared(stack -> {
            String document = stack.api()
                    .send("GET", "/q/openapi?format=json", null)
                    .expect(200)
                    .text();
            OpenApiInteractionValidator validator = OpenApiInteractionValidator.createForInlineApiSpecification(
                            document)
                    .withResolveCombinators(true)
                    .build();
            stack.witness((body, reply) -> check(validator, body, reply));
        });
    }

    private static void check(OpenApiInteractionValidator validator, byte[] body, Reply reply) {
        String method = reply.request().split(" ")[0];
        String path = reply.request().split(" ")[1].split("\\?")[0];
        String type = reply.header("Content-Type");
        String kind = method + path.replaceAll("[0-9a-f-]{32,}|\\d+", "") + reply.status() + reply.body().length / 100;
        if (!path.startsWith("/v1/")
                || !type.contains("json")
                || reply.body().length > 200_000
                || CHECKED.computeIfAbsent(kind, ignored -> new AtomicInteger()).incrementAndGet() > CHECKS_OF_A_KIND) {
            return;
        }
        var response = SimpleResponse.Builder.status(reply.status())
                .withContentType(type)
                .withBody(reply.text())
                .build();
        boolean acceptedJson = reply.status() < 300 && body.length > 0 && body.length < 200_000 && body[0] == '{';
        ValidationReport report = acceptedJson
                ? validator.validate(
                        new SimpleRequest.Builder(method, path)
                                .withAuthorization("Bearer any")
                                .withContentType("application/json")
                                .withBody(body)
                                .build(),
                        response)
                : validator.validateResponse(path, Request.Method.valueOf(method), response);
        boolean noSuchRoute = Set.of(404, 405).contains(reply.status())
                && report.getMessages().stream()
                        .anyMatch(message -> message.getKey().matches(".*(path.missing|operation.notAllowed)"));
        if (report.hasErrors() && !noSuchRoute) {
            throw new AssertionError(reply.request() + " breaks the OpenAPI document: "
                    + SimpleValidationReportFormat.getInstance().apply(report));
        }
    }
}
