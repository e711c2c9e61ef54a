package dev.yendor.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WebhookTest {
    private final Api api = Stack.shared().api();
    private final Farm farm = new Farm(api);
    private final String scene = farm.scene(Farm.HALL);

    private String submit(String webhook) {
        return farm.submit(Map.of("shots", List.of(Map.of("scene", scene)), "webhook", webhook));
    }

    private JsonNode attempts(String job, int count) {
        Scratch.until(
                count + " attempts",
                60,
                () -> api.get(job + "/deliveries").path("items").size() >= count);
        return api.get(job + "/deliveries").path("items");
    }

    @Test
    void aDeliveryIsSignedFollowsNoRedirectAndKeepsItsIdWhenItIsTriedOrSentAgain() throws Exception {
        var verifier =
                new Webhook(api.get("/v1/render/webhook-secret").path("secret").asText());
        try (var receiver = new Receiver((exchange, nth) -> {
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            Receiver.reply(exchange, nth == 0 ? 307 : 204);
        })) {
            String job = submit(receiver.url());
            assertThat(api.get(job).path("webhookHost").asText()).isEqualTo("127.0.0.1");
            assertThat(attempts(job, 2).at("/0/error").asText()).contains("redirects are not followed");
            String id = api.post(job + "/deliveries", null).path("id").asText();

            assertThat(attempts(job, 3).findValuesAsText("status")).containsExactly("307", "204", "204");
            for (Receiver.Call call : List.of(receiver.next(), receiver.next(), receiver.next())) {
                verifier.verify(call.body(), call.headers());
                assertThatThrownBy(() -> verifier.verify(call.body() + " ", call.headers()))
                        .isInstanceOf(WebhookVerificationException.class);
                JsonNode event = Api.JSON.readTree(call.body());
                assertThat(List.of(
                                call.path(),
                                call.id(),
                                event.path("id").asText(),
                                event.path("type").asText()))
                        .containsExactly("/done", id, id, "yendor.job.succeeded");
                assertThat(event.path("data")).isEqualTo(api.get(job));
            }
        }
    }

    @Test
    void receiversThatNeverAnswerOrNeverStopHoldUpNothing() {
        try (var silent = new Receiver((exchange, nth) -> {});
                var endless = new Receiver((exchange, nth) -> {
                    exchange.sendResponseHeaders(200, 0);
                    while (true) {
                        exchange.getResponseBody().write(new byte[4096]);
                    }
                })) {
            String unanswered = submit(silent.url());
            silent.next();

            assertThat(attempts(submit(endless.url()), 1).at("/0/status").asInt())
                    .isEqualTo(200);
            assertThat(api.get(unanswered).path("status").asText()).isEqualTo("succeeded");
        }
    }

    @Test
    void aHostThatIsNotListedIsRefused() {
        assertThat(api.send(
                                "POST",
                                Farm.JOBS,
                                Map.of("shots", List.of(Map.of("scene", scene)), "webhook", "http://127.0.0.2:9/"))
                        .problem(422)
                        .path("code")
                        .asText())
                .isEqualTo("host-not-allowed");
        api.send("POST", farm.random(scene, 1, 8, 8) + "/deliveries", null).problem(409);
    }
}
