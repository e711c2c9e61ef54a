package dev.yendor.runtime.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.service.Owners;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LeasesTest {
    private static final Duration LONG = Duration.ofMinutes(5);

    private static long takeAll(Leases leases, String owner) {
        return Stream.generate(() -> leases.tryLease(owner))
                .takeWhile(Optional::isPresent)
                .count();
    }

    @Test
    void eachOwnerGetsItsShareOfWhatTheOthersHaveLeft() {
        var streams = new Leases(64, Leases.MOST);
        assertThat(Stream.of("ann", "bob", "cat", "dan", "eve").map(owner -> takeAll(streams, owner)))
                .containsExactly(48L, 12L, 3L, 1L, 0L);
    }

    @Test
    void aHostsGuestsShareOneOwnersPartHoweverManyTheyAre() {
        var streams = new Leases(64, Leases.MOST);
        assertThat(Stream.of("1", "2", "3", "4", "5").map(guest -> takeAll(streams, Owners.guestOf("ann", guest))))
                .containsExactly(36L, 9L, 2L, 1L, 0L);
        assertThat(takeAll(streams, "bob")).isEqualTo(12);
        assertThat(takeAll(new Leases(8, Leases.ALL), Owners.guestOf("ann", "1")))
                .isEqualTo(8);
    }

    @Test
    void aLoneOwnerMayHaveEveryProcessorAndTheOnlyOwnerEverything() {
        assertThat(takeAll(new Leases(8, Leases.ALL), "ann")).isEqualTo(8);
        assertThat(takeAll(new Leases(8, Leases.MOST), Leases.ALONE)).isEqualTo(8);
        assertThat(takeAll(new Leases(8, Leases.MOST), Owners.LOCAL)).isEqualTo(6);
    }

    @Test
    void whatComesBackGoesToWhoeverHoldsLeastHoweverLongOthersHaveQueued() {
        var processors = new Leases(2, Leases.ALL);
        Leases.Lease first = processors.tryLease("ann").orElseThrow();
        processors.tryLease("ann").orElseThrow();
        CompletableFuture<Boolean> anns = processors.open("ann").grow(1, LONG);
        Leases.Lease bobs = processors.open("bob");
        CompletableFuture<Boolean> bob = bobs.grow(1, LONG);

        first.close();
        assertThat(bob).isCompletedWithValue(true);
        assertThat(anns).isNotDone();
        bobs.close();
        assertThat(anns).isCompletedWithValue(true);
    }

    @Test
    void ownersWhoHoldTheSameTakeTurns() {
        var processor = new Leases(1, Leases.ALL);
        Leases.Lease running = processor.tryLease("ann").orElseThrow();
        List<String> served = new ArrayList<>();
        for (String owner : List.of("ann", "ann", "ann", "bob", "bob")) {
            Leases.Lease lease = processor.open(owner);
            lease.grow(1, LONG).thenRun(() -> {
                served.add(owner);
                lease.close();
            });
        }
        running.close();
        assertThat(served).containsExactly("bob", "ann", "bob", "ann", "ann");
    }

    @Test
    void aWaitEndsEmptyHandedWhenItsTimeRunsOutOrItsLeaseIsClosed() {
        var leases = new Leases(1, Leases.ALL);
        Leases.Lease held = leases.tryLease("ann").orElseThrow();
        Leases.Lease leaving = leases.open("bob");
        CompletableFuture<Boolean> left = leaving.grow(1, LONG);
        leaving.close();

        assertThat(left).isCompletedWithValue(false);
        assertThat(leases.open("bob").grow(1, Duration.ofMillis(1)).join()).isFalse();
        held.close();
        held.close();
        assertThat(leases.held() + leases.waiting()).isZero();
        assertThat(leaving.tryGrow(1)).isFalse();
    }

    @Test
    void onePieceOfWorkMayGrowToTheWholeBudgetButManyOnlyToTheirOwnersShare() {
        var memory = new MemoryBudget(100 << 20);
        try (MemoryBudget.Reservation whole = memory.reserve("ann", 60 << 20, "It")) {
            whole.add(40 << 20, "It");
            assertThatThrownBy(() -> whole.add(1, "It"))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("It needs 101 MiB");
        }
        assertThat(Stream.generate(() -> memory.open("ann").addLater(10 << 20, "It"))
                        .limit(10)
                        .filter(CompletableFuture::isDone))
                .hasSize(5);
        assertThat(memory.open("bob").addLater(50 << 20, "It")).isCompletedWithValue(true);
    }
}
