package dev.yendor.store.journal;

import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.http.CpuPool;
import dev.yendor.http.MemoryBudget;
import dev.yendor.http.ProblemException;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Runs solvers and generators on the CPU pool, within the memory budget, for as long as their client waits. */
@Singleton
public final class Searches {
    private final CpuPool cpu;
    private final MemoryBudget memory;
    private final MeterRegistry meters;

    public Searches(CpuPool cpu, MemoryBudget memory, MeterRegistry meters) {
        this.cpu = cpu;
        this.memory = memory;
        this.meters = meters;
    }

    public <S> Solution solve(Game<S, ?> game, S state, BooleanSupplier abandoned) {
        return run(abandoned, supervisor -> {
            Timer.Sample time = Timer.start(meters);
            Solution solution = game.solve(state, supervisor);
            time.stop(meters.timer(
                    "yendor.games.solver",
                    "mode",
                    game.kind(),
                    "outcome",
                    solution.outcome().toString()));
            return solution;
        });
    }

    /** Most searches are tiny, so memory is reserved as one grows, and not all that it might need at its start. */
    public <T> T run(BooleanSupplier abandoned, Function<Supervisor, T> search) {
        List<MemoryBudget.Reservation> held = new ArrayList<>();
        var total = new AtomicLong();
        try {
            return cpu.run(
                    0,
                    abandoned,
                    () -> search.apply(moreBytes -> {
                        if (abandoned.getAsBoolean()) {
                            throw ProblemException.unavailable("abandoned", "The client left.");
                        }
                        // Asking for the whole of a total that can never fit gets the refusal that says so.
                        boolean fits = total.addAndGet(moreBytes) <= memory.bytes();
                        held.add(memory.reserve(fits ? moreBytes : total.get(), "The search"));
                    }));
        } finally {
            held.forEach(MemoryBudget.Reservation::close);
        }
    }
}
