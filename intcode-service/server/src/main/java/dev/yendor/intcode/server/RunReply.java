package dev.yendor.intcode.server;

import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Run;
import dev.yendor.intcode.vm.Trap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** How a run ended. */
record RunReply(
        @Schema(description = "Of a stored machine") @Nullable
        String id,

        @Schema(description = STATUSES) String status,
        @Schema(description = "Of this request only") List<Word> output,

        @Schema(description = "With lastOutputs, how many there were in all") @Nullable
        Long outputs,

        @Schema(description = "The outputs from 0 to 127") String text,

        @Schema(description = "Since the program was loaded")
        long steps,

        @Schema(description = "The cells that peek asked for, by address")
        Map<String, Word> memory,

        @Schema(description = "With the status fault or memoryLimit") @Nullable
        Trap fault,

        @Schema(description = "With the status watch, the cell that was written") @Nullable
        Long watched,

        long instructionPointer,
        Word relativeBase,
        @Nullable List<RunWarning> warnings) {

    static final String STATUSES =
            "halted, needsInput, stepLimit, memoryLimit, outputLimit, fault, breakpoint or watch";

    static RunReply of(
            @Nullable String id, Machine machine, Run run, @Nullable Long outputs, List<Long> peek, boolean quoted) {
        var memory = new LinkedHashMap<String, Word>();
        peek.forEach(address -> memory.put(address.toString(), new Word(machine.read(address), quoted)));
        return new RunReply(
                id,
                run.status().toString(),
                Word.list(run.output(), quoted),
                outputs,
                run.text(),
                machine.steps(),
                memory,
                run.trap(),
                run.watched(),
                machine.instructionPointer(),
                new Word(machine.relativeBase(), quoted),
                RunWarning.of(machine.firstWrap()));
    }
}
