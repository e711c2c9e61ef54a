package dev.yendor.intcode.server;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Call;
import dev.yendor.intcode.assembly.Assembler;
import dev.yendor.intcode.assembly.Disassembler;
import dev.yendor.intcode.assembly.Listing;
import dev.yendor.intcode.network.Cluster;
import dev.yendor.intcode.program.Program;
import dev.yendor.intcode.vm.Budget;
import dev.yendor.intcode.vm.CodeCache;
import dev.yendor.intcode.vm.Host;
import dev.yendor.intcode.vm.LastOutputs;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Overflow;
import dev.yendor.intcode.vm.Run;
import dev.yendor.intcode.vm.Snapshot;
import dev.yendor.intcode.vm.Stops;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One request's work. It takes memory from the process's budget as its machines grow, until the reply is sent. */
final class RunContext {
    /** Work that stays below this is covered by the bound on the pool. */
    private static final long FREE_BYTES = 1 << 20;

    /** Clearing memory takes time but no steps, so a batch's total is bounded too. */
    private static final long MOST_ALLOCATED = 32L << 30;

    private static final int BYTES_A_CHARACTER_OF_PROGRAM = 4;
    private static final int BYTES_A_KEPT_OUTPUT = 12;
    private static final int BYTES_A_PEEK = 128;
    private static final int BYTES_A_DISASSEMBLED_CELL = 400;

    private final Call call;

    private final Host host;
    private final Consumer<Run> witness;
    private @Nullable Machine machine;
    private long reserved = FREE_BYTES;
    private long kept;
    private long ofMachine;
    private long allocated;
    private @Nullable Long outputs;

    RunContext(Call call, CodeCache code, int cells, Consumer<Run> witness) {
        this.call = call;

        this.witness = witness;
        host = new Host(code, cells, this::machineGrows, call.abandoned());
    }

    Host host() {
        return host;
    }

    /** Accounts for memory that stays in use until the reply. */
    void keep(long bytes) {
        kept += bytes;
        reserve();
    }

    Program program(String text) {
        keep((long) BYTES_A_CHARACTER_OF_PROGRAM * text.length());
        return BadInputException.under("program", () -> Program.parse(text));
    }

    /** A new machine, in place of any earlier one of this request. */
    Machine load(Program program, @Nullable Overflow overflow) {
        release();
        machine = Machine.load(program, overflow, host);
        return machine;
    }

    /** A network's machines take memory as any other does, and keep it until the reply. */
    Cluster cluster(Program program, @Nullable Overflow overflow, Budget budget) {
        return new Cluster(program, overflow, host, budget);
    }

    /** A stored machine, in place of any earlier one of this request. */
    Machine restore(long snapshotBytes, Supplier<byte[]> snapshot) {
        release();
        keep(snapshotBytes);
        machine = Snapshot.restore(snapshot.get(), host);
        kept -= snapshotBytes;
        return machine;
    }

    /** Lets go of the machine. */
    void release() {
        if (machine != null) {
            machine.release();
        }
        machine = null;
        ofMachine = 0;
    }

    /** Runs a machine on a request's inputs. */
    Run run(Machine loaded, RunInputs inputs, Budget budget, Stops stops) {
        inputs.prepare(loaded);
        keep((long) BYTES_A_PEEK * inputs.peeked().size());
        Integer last = inputs.lastOutputs();
        LastOutputs ending = last == null ? null : LastOutputs.of(loaded, budget.steps(), stops, last);
        Run run = ending == null ? loaded.run(budget, stops) : ending.run();
        outputs = ending == null ? null : ending.count();
        witness.accept(run);
        keep((long) BYTES_A_KEPT_OUTPUT * run.output().length);
        return run;
    }

    /** How many outputs the latest run had in all, if it kept only the last. */
    @Nullable
    Long outputs() {
        return outputs;
    }

    Listing disassemble(Program program, long instructionPointer) {
        keep((long) BYTES_A_DISASSEMBLED_CELL * Math.min(program.length(), Assembler.MOST_CELLS));
        return Disassembler.disassemble(program, instructionPointer);
    }

    private void machineGrows(long bytes) {
        allocated += bytes;
        if (allocated > MOST_ALLOCATED) {
            throw new BadInputException(Fault.of(
                    "batch-memory",
                    "The runs of one batch may go through at most 32 GiB of memory. Send fewer at once."));
        }
        // Half as much again, for the old memory while it is copied.
        ofMachine += bytes + bytes / 2;
        reserve();
    }

    private void reserve() {
        long lacking = kept + ofMachine - reserved;
        if (lacking > 0) {
            call.reserve(lacking + FREE_BYTES, "The Intcode work");
            reserved += lacking + FREE_BYTES;
        }
    }
}
