package dev.yendor.runtime.admission;

import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.service.Owners;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * A bounded resource that owners share: processors, memory, threads, streams or places in a queue.
 *
 * <p>An owner may take more only while its other leases are below its share of what the other owners have left it. So
 * there is always room for one more owner, and yet a single large piece of work may have everything. Whatever is given
 * back goes to the waiting owner who holds least, and among equals by turns. With no keys there is only {@link
 * #ALONE}, who has nobody to share with. The {@linkplain Owners#guestOf guests} of one host count together as
 * one owner, and share its part by the same rule.
 */
public final class Leases {
    /** The share of a resource that is held for as long as a client likes. */
    public static final double MOST = 0.75;

    /** The share of a resource that always comes back soon: a lone owner may have it all. */
    public static final double ALL = 1;

    /** Holds the leases of the one user of a server with no keys. No owner can have this name. */
    public static final String ALONE = "(alone)";

    private final long capacity;
    private final double share;
    private final Map<String, Long> held = new HashMap<>();

    /** In the order of their owners' turns. */
    private final Map<String, Deque<Request>> waiting = new LinkedHashMap<>();

    private long total;

    private record Request(Lease lease, long amount, CompletableFuture<Boolean> granted) {}

    public Leases(long capacity, double share) {
        this.capacity = capacity;
        this.share = share;
    }

    /** An amount that one piece of work holds. Closing it gives that back and ends its waiting, however often it is closed. */
    public final class Lease implements AutoCloseable {
        private final String owner;
        private long amount;
        private boolean closed;

        private Lease(String owner) {
            this.owner = owner;
        }

        /** Takes more, if that can be done at once. */
        public boolean tryGrow(long more) {
            synchronized (Leases.this) {
                boolean allowed = !closed && mayGrow(this, more);
                if (allowed) {
                    add(this, more);
                }
                return allowed;
            }
        }

        /** Waits for more, without a thread. The answer is false if the time runs out or the lease is closed first. */
        public CompletableFuture<Boolean> grow(long more, Duration patience) {
            var request = new Request(this, more, new CompletableFuture<>());
            synchronized (Leases.this) {
                if (closed || tryGrow(more)) {
                    return CompletableFuture.completedFuture(!closed);
                }
                waiting.computeIfAbsent(owner, ignored -> new ArrayDeque<>()).add(request);
            }
            // Only a request that is still in the queue is refused, so a grant is never lost to its own time-out.
            return request.granted
                    .copy()
                    .orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS)
                    .exceptionallyCompose(late -> giveUp(request));
        }

        public long amount() {
            synchronized (Leases.this) {
                return amount;
            }
        }

        /** Gives back whatever it holds above an amount. */
        public void shrinkTo(long kept) {
            List<Request> served;
            synchronized (Leases.this) {
                if (amount <= kept) {
                    return;
                }
                add(this, kept - amount);
                toTheBack(owner);
                served = serve();
            }
            served.forEach(request -> request.granted.complete(true));
        }

        @Override
        public void close() {
            synchronized (Leases.this) {
                closed = true;
            }
            withdraw(owner, request -> request.lease == this);
            shrinkTo(0);
        }
    }

    /** A lease that holds nothing yet. */
    public Lease open(String owner) {
        return new Lease(owner);
    }

    /** One unit, if the owner may have it at once. */
    public Optional<Lease> tryLease(String owner) {
        return Optional.of(open(owner)).filter(lease -> lease.tryGrow(1));
    }

    public long capacity() {
        return capacity;
    }

    /** How much all owners hold. */
    public synchronized long held() {
        return total;
    }

    /** How many requests wait. */
    public synchronized int waiting() {
        return waiting.values().stream().mapToInt(Deque::size).sum();
    }

    private boolean mayGrow(Lease lease, long more) {
        if (more == 0 || more > capacity - total || lease.owner.equals(ALONE)) {
            return more <= capacity - total;
        }
        String group = Owners.groupOf(lease.owner);
        double room = share * (capacity - total + heldBy(group));
        return fits(lease, group, room)
                && (group.equals(lease.owner)
                        || fits(lease, lease.owner, share * (room - heldBy(group) + heldBy(lease.owner))));
    }

    private boolean fits(Lease lease, String holder, double room) {
        long besides = heldBy(holder) - lease.amount;
        return besides == 0 || besides + 1 <= room;
    }

    private long heldBy(String owner) {
        return held.getOrDefault(owner, 0L);
    }

    private void add(Lease lease, long change) {
        lease.amount += change;
        total += change;
        count(lease.owner, change);
        String group = Owners.groupOf(lease.owner);
        if (!group.equals(lease.owner)) {
            count(group, change);
        }
    }

    private void count(String holder, long change) {
        held.merge(holder, change, Long::sum);
        held.remove(holder, 0L);
    }

    /** Grants every request that can now be granted. They are told outside the lock. */
    private List<Request> serve() {
        List<Request> served = new ArrayList<>();
        for (Optional<Request> next = next(); next.isPresent(); next = next()) {
            Request request = next.get();
            requireNonNull(waiting.get(request.lease.owner)).remove(request);
            toTheBack(request.lease.owner);
            add(request.lease, request.amount);
            served.add(request);
        }
        return served;
    }

    private Optional<Request> next() {
        return waiting.isEmpty() || total == capacity
                ? Optional.empty()
                : waiting.values().stream()
                        .flatMap(
                                queue -> queue.stream()
                                        .filter(request -> mayGrow(request.lease, request.amount))
                                        .findFirst()
                                        .stream())
                        .min(Comparator.comparingLong((Request request) -> heldBy(Owners.groupOf(request.lease.owner)))
                                .thenComparingLong(request -> heldBy(request.lease.owner)));
    }

    private void toTheBack(String owner) {
        Deque<Request> queue = waiting.remove(owner);
        if (queue != null && !queue.isEmpty()) {
            waiting.put(owner, queue);
        }
    }

    private CompletableFuture<Boolean> giveUp(Request late) {
        withdraw(late.lease.owner, late::equals);
        return late.granted;
    }

    private void withdraw(String owner, Predicate<Request> which) {
        List<Request> withdrawn;
        synchronized (this) {
            Deque<Request> queue = waiting.get(owner);
            if (queue == null) {
                return;
            }
            withdrawn = queue.stream().filter(which).toList();
            withdrawn.forEach(queue::remove);
            if (queue.isEmpty()) {
                waiting.remove(owner);
            }
        }
        withdrawn.forEach(request -> request.granted.complete(false));
    }
}
