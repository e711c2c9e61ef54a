package dev.yendor.render.server.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebhookRulesTest {
    private final WebhookHosts hosts =
            new WebhookHosts(List.of("127.0.0.1:12001", " LocalHost", "*.lab.localhost", "[::1]"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://127.0.0.1:12001/done?a=b",
                "HTTPS://LOCALHOST/",
                "http://ci.lab.localhost:12002",
                "http://[::1]:12003/"
            })
    void aListedHostMayBeCalled(String url) {
        assertThat(hosts.check(url)).hasToString(url);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            http://127.0.0.1:12002/             | may not call 127.0.0.1:12002
            http://127.0.0.2:12001/             | may not call 127.0.0.2:12001
            http://otherlab.localhost/          | may not call otherlab.localhost:80
            http://127.0.0.2#@localhost/        | may not call 127.0.0.2:80
            http://localhost@127.0.0.2/         | no user name
            ftp://localhost/                    | http or https
            localhost/done                      | http or https
            http://localhost:99999/             | http or https
            """)
    void anyOtherIsRefusedWithTheCause(String url, String cause) {
        assertThatThrownBy(() -> hosts.check(url)).hasMessageContaining(cause);
    }

    @Test
    void pausesDoubleUpToAnHourAndEndAfterADay() {
        List<Long> seconds = new ArrayList<>(List.of(0L));
        for (Optional<Long> next = Deliveries.nextAttempt(0, 1, 0);
                next.isPresent();
                next = Deliveries.nextAttempt(0, seconds.size(), next.get())) {
            seconds.add(next.get() / 1000);
        }

        assertThat(seconds).startsWith(0L, 2L, 6L, 14L, 30L).hasSize(35);
        assertThat(seconds.get(34)).isBetween(24 * 3600L, 25 * 3600L).isEqualTo(seconds.get(33) + 3600);
    }
}
