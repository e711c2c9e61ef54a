package dev.yendor.intcode.vm;

import dev.yendor.intcode.program.Instruction;
import dev.yendor.intcode.program.Instruction.Operand;
import dev.yendor.intcode.program.Mode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * What a program has been seen to do. The compiler bets on these; a lost bet costs time, and is learnt from, but never
 * changes a result.
 */
final class Observations {
    /** Only code below this address is compiled, which bounds the size of everything here. */
    static final int CODE_END = 1 << 19;

    private static final int MOST_SAMPLED = 1 << 16;
    private static final int BYTES_A_SAMPLE = 80;

    /** By address, about how often the instruction there has run. */
    final Map<Integer, Long> heat = new HashMap<>();

    /** Where computed jumps have gone. */
    final BitSet computedTargets = new BitSet();

    /** The cells that are written. */
    final BitSet changing = new BitSet();

    /** The cells that are reached through a computed address. */
    final BitSet aliased = new BitSet();

    /** The lowest address reached through the relative base. */
    long lowestFrame = Long.MAX_VALUE;

    void note(Profile.Sample sample, long weight) {
        Instruction instruction = sample.instruction();
        int address = instruction.address();
        if (address < CODE_END && (heat.size() < MOST_SAMPLED || heat.containsKey(address))) {
            heat.merge(address, weight, Long::sum);
        }
        if (sample.next() != instruction.next()
                && sample.next() < CODE_END
                && (instruction.last().mode() != Mode.IMMEDIATE
                        || changing.get(instruction.last().cell()))) {
            computedTargets.set((int) sample.next());
        }
        for (Operand operand : instruction.operands()) {
            boolean relative = operand.mode() == Mode.RELATIVE;
            long cell = operand.value() + (relative ? sample.base() : 0);
            if (operand.mode() == Mode.IMMEDIATE || cell < 0 || cell >= CODE_END) {
                continue;
            }
            if (relative) {
                lowestFrame = Math.min(lowestFrame, cell);
            }
            if (relative || changing.get(operand.cell())) {
                aliased.set((int) cell);
            }
            if (instruction.opcode().stores() && operand.cell() == instruction.next() - 1) {
                changing.set((int) cell);
            }
        }
    }

    long heatOf(Instruction instruction) {
        return heatAt(instruction.address());
    }

    long heatAt(int[] addresses) {
        return Arrays.stream(addresses).mapToLong(this::heatAt).sum();
    }

    long heatAt(int address) {
        return heat.getOrDefault(address, 0L);
    }

    long bytes() {
        return (long) heat.size() * BYTES_A_SAMPLE
                + (computedTargets.size() + changing.size() + aliased.size()) / Byte.SIZE;
    }
}
