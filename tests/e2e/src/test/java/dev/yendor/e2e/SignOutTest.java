package dev.yendor.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Api;
import dev.yendor.harness.Link;
import dev.yendor.harness.Replica;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("external")
@OnKeyedStack
class SignOutTest {
    private static final String SESSION = "/v1/session";

    private final Stack stack = KeyedStack.get();

    private String signIn() {
        return stack.api()
                .send("POST", SESSION, Map.of("key", KeyedStack.keyOf("ann")))
                .expect(200)
                .header("Set-Cookie")
                .split(";")[0];
    }

    @Test
    void aNewGatewayRefusesCookiesAndSignOutsUntilItHasReadKafka() throws IOException {
        String ended = signIn();
        String kept = signIn();
        String unlucky = signIn();
        stack.api().with("Cookie", ended).send("DELETE", SESSION, null).expect(204);
        stack.api().with("Cookie", ended).send("GET", SESSION, null).problem(401);
        int port = Scratch.ports();

        try (var replica = new Replica(
                stack,
                "gateway",
                Map.of(
                        "YENDOR_SECURITY_KEYS_FILE",
                        KeyedStack.KEYS_FILE.toString(),
                        "YENDOR_KAFKA_SERVERS",
                        "127.0.0.1:" + port))) {
            Api other = replica.ready();
            var signOut = CompletableFuture.supplyAsync(
                    () -> other.with("Cookie", unlucky).send("DELETE", SESSION, null));
            assertThat(other.with("Cookie", ended)
                            .send("GET", SESSION, null)
                            .problem(503)
                            .path("code")
                            .asText())
                    .isEqualTo("kafka-unreachable");
            assertThat(signOut.join().expect(503).header("Set-Cookie")).isEmpty();
            other.withKey(KeyedStack.keyOf("ann")).get(SESSION);

            try (var ignored =
                    new Link(port, List.of(Integer.valueOf(stack.kafka().split(":")[1])))) {
                Scratch.until(
                        "Kafka to be read",
                        90,
                        () -> other.with("Cookie", kept)
                                        .send("GET", SESSION, null)
                                        .status()
                                == 200);
                other.with("Cookie", ended).send("GET", SESSION, null).problem(401);
                other.with("Cookie", unlucky).send("DELETE", SESSION, null).expect(204);
                Scratch.until(
                        "the first gateway to hear",
                        30,
                        () -> stack.api()
                                        .with("Cookie", unlucky)
                                        .send("GET", SESSION, null)
                                        .status()
                                == 401);
            }
        }
    }
}
