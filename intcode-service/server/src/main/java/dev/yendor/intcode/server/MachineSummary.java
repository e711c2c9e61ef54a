package dev.yendor.intcode.server;

import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Run;
import dev.yendor.intcode.vm.Status;
import dev.yendor.intcode.vm.Trap;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A stored machine, without its memory. It is also the data of the machine's events. */
record MachineSummary(
        String id,
        @Schema(description = RunReply.STATUSES) String status,
        long steps,
        long instructionPointer,
        long relativeBase,

        @Schema(description = "How many inputs it has been given but has not read")
        int waitingInput,

        @Schema(description = "Every cell from this address on is 0")
        int cellsInUse,

        @Nullable Trap fault,
        @Nullable String forkedFrom) {

    static MachineSummary of(String id, Machine machine, Run run, @Nullable String forkedFrom) {
        return new MachineSummary(
                id,
                run.status().toString(),
                machine.steps(),
                machine.instructionPointer(),
                machine.relativeBase(),
                machine.waitingInput().length,
                machine.cellsInUse(),
                run.trap(),
                forkedFrom);
    }

    MachineSummary fork(String newId) {
        return new MachineSummary(
                newId, status, steps, instructionPointer, relativeBase, waitingInput, cellsInUse, fault, id);
    }

    boolean has(Status wanted) {
        return status.equals(wanted.toString());
    }

    /** Whether it has halted or faulted. */
    boolean hasEnded() {
        return has(Status.HALTED) || has(Status.FAULT);
    }
}
