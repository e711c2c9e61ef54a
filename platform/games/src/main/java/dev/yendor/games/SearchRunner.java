package dev.yendor.games;

import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.game.Supervisor;
import dev.yendor.runtime.admission.BusyException;
import dev.yendor.runtime.admission.CpuPool;
import dev.yendor.runtime.admission.MemoryBudget;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.util.function.Function;

/** Runs solvers and generators on the CPU pool, within the memory budget, for as long as their client waits. */
@Singleton
public final class SearchRunner {
    private final CpuPool cpu;
    private final MemoryBudget memory;
    private final MeterRegistry meters;

    public SearchRunner(CpuPool cpu, MemoryBudget memory, MeterRegistry meters) {
        this.cpu = cpu;
        this.memory = memory;
        this.meters = meters;
    }

    public <S> Solution solve(Game<S, ?> game, S state, Requester requester) {
        return run(requester, supervisor -> {
            Timer.Sample time = Timer.start(meters);
            Solution solution = game.solve(state, supervisor);
            time.stop(meters.timer(
                    "yendor.games.solver",
                    "mode",
                    game.name(),
                    "outcome",
                    solution.outcome().toString()));
            return solution;
        });
    }

    /** Most searches are tiny, so memory is reserved as one grows, and not all that it might need at its start. */
    public <T> T run(Requester requester, Function<Supervisor, T> search) {
        try (MemoryBudget.Reservation held = memory.open(requester.owner())) {
            return cpu.run(
                    requester.owner(),
                    requester.abandoned(),
                    () -> search.apply(moreBytes -> {
                        if (requester.abandoned().getAsBoolean()) {
                            throw BusyException.abandoned();
                        }
                        held.add(moreBytes, "The search");
                    }));
        }
    }
}
