package dev.yendor.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class PacedBodyTest {
    /** Each read takes a second. */
    private static int readAll(int bytesARead) throws IOException {
        var now = new AtomicLong();
        var body = new PacedBody(
                new ByteArrayInputStream(new byte[100 * bytesARead]),
                Duration.ofSeconds(30),
                () -> now.addAndGet(1_000_000_000));
        int reads = 0;
        while (body.read(new byte[bytesARead]) > 0) {
            reads++;
        }
        return reads;
    }

    @Test
    void aSteadyBodyMayTakeAsLongAsItNeeds() throws IOException {
        assertThat(readAll(20_000)).isEqualTo(100);
    }

    @Test
    void aTrickleIsCutOff() {
        assertThatThrownBy(() -> readAll(10)).hasMessageContaining("too slowly");
    }
}
