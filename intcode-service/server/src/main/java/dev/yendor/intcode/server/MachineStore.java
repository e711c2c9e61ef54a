package dev.yendor.intcode.server;

import dev.yendor.bus.Topic;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Page;
import dev.yendor.http.ProblemException;
import dev.yendor.intcode.vm.Status;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.usage.OwnerLimits;
import dev.yendor.store.Database;
import dev.yendor.store.Idempotency;
import dev.yendor.store.Outbox;
import dev.yendor.store.Quota;
import dev.yendor.store.StaleException;
import dev.yendor.store.Transaction;
import dev.yendor.store.UsageQuery;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The stored machines, what each owner's take up, and their events. */
@Startup
@Singleton
final class MachineStore implements UsageQuery.Provider {
    /** What a row costs besides its snapshot, so that tiny machines count towards the limit too. */
    private static final int ROW_BYTES = 512;

    private final Database database;
    private final Outbox outbox;
    private final Idempotency idempotency;
    private final Quota quota;

    /** A machine as it was read. {@code version} counts its resumes. */
    record Stored(MachineSummary summary, long version, long bytes) {}

    MachineStore(
            Database database,
            Outbox outbox,
            Idempotency idempotency,
            IntcodeLimits limits,
            OwnerLimits.Setting owners) {
        this.database = database.migrate("intcode", 2, new SnapshotFlagMigration());
        this.outbox = outbox;
        this.idempotency = idempotency;
        quota = limits.machineQuota(owners);
    }

    @Override
    public List<UsageQuery> usage() {
        return List.of(quota.usage());
    }

    Stored find(String owner, String id) {
        return database.read(sql -> find(sql, owner, id));
    }

    private static Stored find(Handle sql, String owner, String id) {
        return Optional.of(id)
                .filter(given -> Ids.createdAt(given).isPresent())
                .flatMap(valid -> sql.select(
                                "SELECT summary, version, bytes FROM machine WHERE id = ? AND owner = ?", valid, owner)
                        .map((row, context) -> new Stored(summary(row.getString(1)), row.getLong(2), row.getLong(3)))
                        .findOne())
                .orElseThrow(() -> ProblemException.notFound("machine", id));
    }

    /** @throws StaleException if the machine is no longer as it was read */
    byte[] snapshot(Stored machine) {
        return database.read(sql -> sql.select(
                        "SELECT snapshot FROM machine WHERE id = ? AND version = ?",
                        machine.summary.id(),
                        machine.version)
                .mapTo(byte[].class)
                .findOne()
                .orElseThrow(StaleException::new));
    }

    Page<MachineSummary> list(String owner, @Nullable Status status, @Nullable String cursor, int size) {
        if (cursor != null && Ids.createdAt(cursor).isEmpty()) {
            throw new BadInputException(Fault.in("cursor", "bad-cursor", "Pass the value of an earlier page's next."));
        }
        String query =
                "SELECT summary FROM machine WHERE owner = :owner" + (status == null ? "" : " AND status = :status")
                        + (cursor == null ? "" : " AND id < :cursor") + " ORDER BY id DESC LIMIT :rows";
        List<MachineSummary> rows = database.read(sql -> sql.createQuery(query)
                .bind("owner", owner)
                .bind("status", String.valueOf(status))
                .bind("cursor", cursor)
                .bind("rows", size + 1)
                .map((row, context) -> summary(row.getString(1)))
                .list());
        return Page.of(rows, size, MachineSummary::id);
    }

    void insert(Transaction transaction, String owner, MachineSummary machine, byte[] snapshot) {
        long bytes = (long) ROW_BYTES + snapshot.length;
        transaction
                .sql()
                .execute(
                        "INSERT INTO machine (id, owner, version, status, summary, bytes, snapshot) VALUES (?, ?, 0, ?, ?, ?, ?)",
                        machine.id(),
                        owner,
                        machine.status(),
                        Json.text(machine),
                        bytes,
                        snapshot);
        quota.charge(transaction.sql(), owner, bytes);
        publish(transaction, "created", owner, machine);
        if (machine.hasEnded()) {
            publish(transaction, "halted", owner, machine);
        }
    }

    /** @throws StaleException if the machine is no longer as it was read */
    void replace(Transaction transaction, String owner, Stored before, MachineSummary after, byte[] snapshot) {
        long bytes = (long) ROW_BYTES + snapshot.length;
        transaction.lock(after.id());
        int rows = transaction
                .sql()
                .execute(
                        "UPDATE machine SET version = version + 1, status = ?, summary = ?, bytes = ?, snapshot = ? WHERE id = ? AND version = ?",
                        after.status(),
                        Json.text(after),
                        bytes,
                        snapshot,
                        after.id(),
                        before.version);
        if (rows == 0) {
            throw new StaleException();
        }
        quota.charge(transaction.sql(), owner, bytes - before.bytes);
        if (after.hasEnded() && !after.equals(before.summary)) {
            publish(transaction, "halted", owner, after);
        }
    }

    void delete(String owner, String id) {
        String found = find(owner, id).summary.id();
        database.change(transaction -> {
            transaction.lock(found);
            long bytes = find(transaction.sql(), owner, found).bytes;
            transaction.sql().execute("DELETE FROM machine WHERE id = ?", found);
            quota.charge(transaction.sql(), owner, -bytes);
            idempotency.forget(transaction, owner, found);
        });
    }

    private void publish(Transaction transaction, String what, String owner, MachineSummary machine) {
        outbox.publish(transaction, Topic.GAME_EVENTS, "yendor.machine." + what, owner, machine.id(), machine);
    }

    private static MachineSummary summary(String json) {
        return Json.read(json, MachineSummary.class);
    }
}
