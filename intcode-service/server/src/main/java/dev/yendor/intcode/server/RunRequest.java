package dev.yendor.intcode.server;

import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** A program, and how to run it. It also starts a stored machine. */
record RunRequest(
        @Schema(description = "The text of the file") String program,

        @Schema(description = "Values to put in memory first, by address") @Nullable
        Map<Long, Long> patch,

        @Schema(type = SchemaType.ARRAY, implementation = Word.class) @Nullable
        List<Long> input,

        @Schema(description = "Input as text, instead of numbers") @Nullable
        String inputText,

        @Schema(description = "Default: 1,000,000,000. With 0 a machine is only loaded") @Nullable
        Long maxSteps,

        @Schema(description = "Addresses of cells to report afterwards") @Nullable
        List<Long> peek,

        @Nullable OverflowRule overflow,

        @Schema(description = "Stop before the instructions at these addresses") @Nullable
        List<Long> breakpoints,

        @Schema(description = "Stop after a write to one of these cells") @Nullable
        List<Long> watches,

        @Nullable Boolean numbersAsStrings,

        @Schema(
                description =
                        "Give only so many of the last outputs. There is then no limit on how many the program puts out")
        @Nullable
        @Range(min = 0, max = 100_000, message = "It is from 0 to 100,000.")
        Integer lastOutputs)
        implements RunInputs {}
