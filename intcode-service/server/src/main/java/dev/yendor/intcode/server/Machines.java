package dev.yendor.intcode.server;

import dev.yendor.http.Call;
import dev.yendor.http.IdempotencyKey;
import dev.yendor.http.Ids;
import dev.yendor.http.ProblemException;
import dev.yendor.intcode.server.MachineStore.Stored;
import dev.yendor.intcode.vm.Budget;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Run;
import dev.yendor.intcode.vm.Snapshot;
import dev.yendor.intcode.vm.Status;
import dev.yendor.intcode.vm.Stops;
import dev.yendor.store.Idempotency;
import dev.yendor.store.Transaction;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What can be done to a stored machine. A run may take long, so it holds no lock: if another request, on any replica,
 * changes the machine first, the work is done again from the new state.
 */
@Singleton
final class Machines {
    private static final int ATTEMPTS = 20;

    /** A reply that is kept for its idempotency key is held as JSON, several times over, on its way to the database. */
    private static final int BYTES_A_REMEMBERED_OUTPUT = 80;

    private final MachineStore store;
    private final Idempotency idempotency;
    private final Workshop workshop;
    private final IntcodeLimits limits;

    /** A machine after a run, ready to be stored. */
    private record Result(MachineSummary summary, byte[] snapshot, RunReply reply) {}

    Machines(MachineStore store, Idempotency idempotency, Workshop workshop, IntcodeLimits limits) {
        this.store = store;
        this.idempotency = idempotency;
        this.workshop = workshop;
        this.limits = limits;
    }

    RunReply create(Call call, RunRequest request) {
        Budget budget = limits.budget(request.maxSteps());
        Stops stops = Orders.stops(request.breakpoints(), request.watches());
        String owner = call.owner();
        return once(call, RunReply.class, () -> {
            Result result = workshop.perform(Workshop.Kind.MACHINE, call, job -> {
                Machine machine = job.load(job.program(request.program()), OverflowRule.orWrap(request.overflow()));
                Run run = job.run(machine, request, budget, stops);
                return result(call, job, machine, run, request, MachineSummary.of(Ids.next(), machine, run, null));
            });
            return transaction -> {
                store.insert(transaction, owner, result.summary, result.snapshot);
                return result.reply;
            };
        });
    }

    RunReply resume(Call call, String id, ResumeRequest request) {
        Budget budget = limits.budget(request.maxSteps());
        Stops stops = Orders.stops(request.breakpoints(), request.watches());
        String owner = call.owner();
        return once(
                call,
                RunReply.class,
                () -> workshop.perform(Workshop.Kind.MACHINE, call, job -> {
                    Stored before = store.find(owner, id);
                    if (before.summary().has(Status.HALTED)) {
                        throw ProblemException.conflict("machine-halted", "The machine has halted.");
                    }
                    Machine machine = restore(job, before);
                    Run run = job.run(machine, request, budget, stops);
                    Result result = result(
                            call,
                            job,
                            machine,
                            run,
                            request,
                            MachineSummary.of(id, machine, run, before.summary().forkedFrom()));
                    return transaction -> {
                        store.replace(transaction, owner, before, result.summary, result.snapshot);
                        return result.reply;
                    };
                }));
    }

    MachineSummary fork(Call call, String id) {
        String owner = call.owner();
        return once(call, MachineSummary.class, () -> {
            Stored original = store.find(owner, id);
            call.reserve(2 * original.bytes(), "The machine");
            byte[] snapshot = store.snapshot(original);
            MachineSummary fork = original.summary().fork(Ids.next());
            return transaction -> {
                store.insert(transaction, owner, fork, snapshot);
                return fork;
            };
        });
    }

    /** Looks inside a machine, and changes nothing. */
    <T> T inspect(Call call, String id, BiFunction<Job, Machine, T> look) {
        return untilFresh(() -> workshop.perform(
                Workshop.Kind.MACHINE, call, job -> look.apply(job, restore(job, store.find(call.owner(), id)))));
    }

    private Machine restore(Job job, Stored stored) {
        return job.restore(stored.bytes(), () -> store.snapshot(stored));
    }

    private Result result(Call call, Job job, Machine machine, Run run, Orders orders, MachineSummary summary) {
        limits.checkWaitingInput(summary.waitingInput());
        job.keep(call.idempotencyKey().isPresent() ? (long) BYTES_A_REMEMBERED_OUTPUT * run.output().length : 0);
        byte[] snapshot = Snapshot.of(machine, job::keep);
        return new Result(summary, snapshot, RunReply.of(summary.id(), machine, run, orders.peeked(), orders.quoted()));
    }

    /** Prepares a change and commits it, unless the request's idempotency key has been used. */
    private <T> T once(Call call, Class<T> type, Supplier<Function<Transaction, T>> preparation) {
        Optional<IdempotencyKey> key = call.idempotencyKey();
        return untilFresh(
                () -> idempotency.earlier(key, type).orElseGet(() -> idempotency.write(key, type, preparation.get())));
    }

    private static <T> T untilFresh(Supplier<T> attempt) {
        for (int attempts = 1; ; attempts++) {
            try {
                return attempt.get();
            } catch (MachineStore.StaleException overtaken) {
                if (attempts == ATTEMPTS) {
                    throw ProblemException.conflict(
                            "machine-busy", "Other requests keep changing this machine. This one changed nothing.");
                }
            }
        }
    }
}
