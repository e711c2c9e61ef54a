package dev.yendor.intcode.server;

import dev.yendor.http.Call;
import dev.yendor.http.ProblemException;
import dev.yendor.intcode.server.MachineStore.Stored;
import dev.yendor.intcode.vm.Budget;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Run;
import dev.yendor.intcode.vm.Snapshot;
import dev.yendor.intcode.vm.Status;
import dev.yendor.intcode.vm.Stops;
import dev.yendor.runtime.IdempotencyKey;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.admission.MemoryBudget;
import dev.yendor.store.Idempotency;
import dev.yendor.store.StaleException;
import dev.yendor.store.Transaction;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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
    private final IntcodeRunner runner;
    private final IntcodeLimits limits;

    /** A machine after a run, ready to be stored. */
    private record Result(MachineSummary summary, byte[] snapshot, RunReply reply) {}

    Machines(MachineStore store, Idempotency idempotency, IntcodeRunner runner, IntcodeLimits limits) {
        this.store = store;
        this.idempotency = idempotency;
        this.runner = runner;
        this.limits = limits;
    }

    RunReply create(Call call, RunRequest request) {
        Budget budget = limits.budget(request.maxSteps());
        Stops stops = RunInputs.stops(request.breakpoints(), request.watches());
        String owner = call.owner();
        return once(call, null, RunReply.class, () -> {
            Result result = runner.perform(IntcodeRunner.Kind.MACHINE, call, context -> {
                Machine machine = context.load(context.program(request.program()), OverflowRule.of(request.overflow()));
                Run run = context.run(machine, request, budget, stops);
                return result(call, context, machine, run, request, MachineSummary.of(Ids.next(), machine, run, null));
            });
            return transaction -> {
                store.insert(transaction, owner, result.summary, result.snapshot);
                return result.reply;
            };
        });
    }

    RunReply resume(Call call, String id, ResumeRequest request) {
        Budget budget = limits.budget(request.maxSteps());
        Stops stops = RunInputs.stops(request.breakpoints(), request.watches());
        String owner = call.owner();
        return once(
                call,
                id,
                RunReply.class,
                () -> runner.perform(IntcodeRunner.Kind.MACHINE, call, context -> {
                    Stored before = store.find(owner, id);
                    if (before.summary().has(Status.HALTED)) {
                        throw ProblemException.conflict("machine-halted", "The machine has halted.");
                    }
                    Machine machine = restore(context, before);
                    Run run = context.run(machine, request, budget, stops);
                    Result result = result(
                            call,
                            context,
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
        return once(call, null, MachineSummary.class, () -> {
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
    <T> T inspect(Call call, String id, BiFunction<RunContext, Machine, T> look) {
        return untilFresh(
                call.memory(),
                () -> runner.perform(
                        IntcodeRunner.Kind.INSPECTION,
                        call,
                        context -> look.apply(context, restore(context, store.find(call.owner(), id)))));
    }

    private Machine restore(RunContext context, Stored stored) {
        return context.restore(stored.bytes(), () -> store.snapshot(stored));
    }

    private Result result(
            Call call, RunContext context, Machine machine, Run run, RunInputs inputs, MachineSummary summary) {
        limits.checkWaitingInput(summary.waitingInput());
        context.keep(call.idempotencyKey().isPresent() ? (long) BYTES_A_REMEMBERED_OUTPUT * run.output().length : 0);
        byte[] snapshot = Snapshot.of(machine, context::keep);
        return new Result(
                summary,
                snapshot,
                RunReply.of(summary.id(), machine, run, context.outputs(), inputs.peeked(), inputs.quoted()));
    }

    /** Prepares a change and commits it, unless the request's idempotency key has been used. Its reply is deleted with the subject. */
    private <T> T once(
            Call call, @Nullable String subject, Class<T> type, Supplier<Function<Transaction, T>> preparation) {
        Optional<IdempotencyKey> key = call.idempotencyKey();
        return untilFresh(
                call.memory(),
                () -> idempotency
                        .earlier(key, type)
                        .orElseGet(() -> idempotency.write(key, subject, type, preparation.get())));
    }

    /** Each attempt starts with only the memory that the request had before the first. */
    static <T> T untilFresh(MemoryBudget.Reservation memory, Supplier<T> attempt) {
        long before = memory.bytes();
        return StaleException.retrying(
                ATTEMPTS,
                () -> {
                    memory.shrinkTo(before);
                    return attempt.get();
                },
                () -> ProblemException.conflict(
                        "machine-busy", "Other requests keep changing this machine. This one changed nothing."));
    }
}
