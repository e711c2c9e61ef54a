package dev.yendor.intcode.program;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A valid instruction, as it stood in memory when it was decoded. */
public record Instruction(int address, long word, Opcode opcode, List<Operand> operands) {

    /** A parameter: the cell that holds it, its mode, and what the cell held. */
    public record Operand(int cell, Mode mode, long value) {}

    /** The instruction at an address, or null if none that could run lies wholly in memory there. */
    public static @Nullable Instruction decode(long[] memory, long at) {
        if (at < 0 || at >= memory.length) {
            return null;
        }
        int address = (int) at;
        long word = memory[address];
        Opcode opcode = Opcode.of(word);
        if (opcode == null || address + opcode.parameters() >= memory.length) {
            return null;
        }
        var operands = new ArrayList<Operand>(opcode.parameters());
        for (int i = 0; i < opcode.parameters(); i++) {
            Mode mode = Mode.of(word, i);
            if (mode == null || mode == Mode.IMMEDIATE && opcode.stores() && i == opcode.parameters() - 1) {
                return null;
            }
            operands.add(new Operand(address + 1 + i, mode, memory[address + 1 + i]));
        }
        return new Instruction(address, word, opcode, List.copyOf(operands));
    }

    /** The address after the last parameter. */
    public int next() {
        return address + 1 + operands.size();
    }

    public Operand first() {
        return operands.get(0);
    }

    /** The target of a store or a jump. */
    public Operand last() {
        return operands.get(operands.size() - 1);
    }

    /** False if the word has mode digits for parameters that do not exist, which the machine ignores. */
    public boolean isCanonical() {
        long canonical = opcode.code();
        for (int i = 0; i < operands.size(); i++) {
            canonical += operands.get(i).mode().weight(i);
        }
        return word == canonical;
    }
}
