package dev.yendor.e2e.intcode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.e2e.KeyedStack;
import dev.yendor.e2e.OnKeyedStack;
import dev.yendor.harness.Api;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

@OnKeyedStack
class MachineQuotaTest {
    private static final String MACHINES = "/v1/intcode/machines";

    private final Api api = KeyedStack.as("eve");

    @Test
    void machinesAreRefusedAtTheirOwnersLimitUntilOneIsDeleted() {
        // 400,000 bytes that do not compress.
        Map<String, String> machine = Map.of(
                "program",
                new Random(1).longs(50_000).mapToObj(Long::toString).collect(Collectors.joining(",", "3,0,99,", "")));
        String first = api.send("POST", MACHINES, machine).expect(201).header("Location");
        api.send("POST", MACHINES, machine).expect(201);
        assertThat(api.send("POST", MACHINES, machine).problem(422).toString()).contains("yendor.limits.machine-bytes");
        api.send("POST", first + "/forks", null).problem(422);

        api.send("DELETE", first, null).expect(204);
        api.send("POST", MACHINES, machine).expect(201);
    }
}
