package dev.yendor.broker;

import static dev.yendor.broker.DiskGuard.ROOM_TO_RUN;
import static dev.yendor.broker.DiskGuard.ROOM_TO_START;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DiskGuardTest {
    @Test
    void aStartWaitsUntilThereIsRoom() throws InterruptedException {
        var looks = LongStream.of(0, ROOM_TO_START - 1, ROOM_TO_START).iterator();
        assertThat(new DiskGuard(looks::nextLong).awaitRoom(Duration.ofMinutes(1)))
                .isTrue();
        assertThat(looks).isExhausted();
    }

    @Test
    void aStartIsRefusedIfNoRoomComes() throws InterruptedException {
        assertThat(new DiskGuard(() -> ROOM_TO_RUN).awaitRoom(Duration.ZERO)).isFalse();
    }

    @Test
    void aRunEndsBeforeTheDiskIsQuiteFull() throws InterruptedException {
        var looks = LongStream.of(ROOM_TO_START, ROOM_TO_RUN, ROOM_TO_RUN - 1).iterator();
        new DiskGuard(looks::nextLong).awaitShortage();
        assertThat(looks).isExhausted();
    }
}
