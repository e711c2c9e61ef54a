package dev.yendor.intcode.program;

import dev.yendor.intcode.program.Instruction.Operand;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The instructions that can be reached from some starting points, as far as reading the program can tell. It is a guess:
 * a computed jump may go anywhere, and a path that is never taken may lead into data.
 */
public final class ControlFlow {
    /** A caller stores its return address within this many cells before its jump. */
    private static final int CALL_SEQUENCE = 40;

    private final long[] memory;
    private final int end;
    private final NavigableMap<Integer, Instruction> instructions = new TreeMap<>();
    private final BitSet written;
    private final Map<Integer, Set<Integer>> predecessors = new HashMap<>();
    private final Deque<Integer> pending = new ArrayDeque<>();

    private ControlFlow(long[] memory, int end, BitSet written) {
        this.memory = memory;
        this.end = end;
        this.written = (BitSet) written.clone();
    }

    /**
     * @param end only instructions and cells below this address are looked at
     * @param written cells already known to change
     */
    public static ControlFlow from(Collection<Integer> roots, long[] memory, int end, BitSet written) {
        var flow = new ControlFlow(memory, Math.min(end, memory.length), written);
        flow.pending.addAll(roots);
        while (!flow.pending.isEmpty()) {
            flow.visit(flow.pending.pop());
        }
        return flow;
    }

    /** By address. Two may overlap. */
    public NavigableMap<Integer, Instruction> instructions() {
        return Collections.unmodifiableNavigableMap(instructions);
    }

    /** The cells known to change, with every cell that a store names outright. */
    public BitSet written() {
        return (BitSet) written.clone();
    }

    /** The instructions that have this address among their successors. */
    public Set<Integer> predecessors(int address) {
        return Collections.unmodifiableSet(predecessors.getOrDefault(address, Set.of()));
    }

    /** Where control may go next. The instruction after a call counts, since the callee returns there. */
    public List<Integer> successors(Instruction instruction) {
        if (!instruction.opcode().jumps()) {
            return instruction.opcode() == Opcode.HLT ? List.of() : List.of(instruction.next());
        }
        Operand condition = instruction.first();
        Operand target = instruction.last();
        boolean decided = isConstant(condition);
        boolean taken = instruction.opcode().jumpsOn(condition.value());
        var successors = new ArrayList<Integer>(2);
        if ((!decided || taken) && target.mode() == Mode.IMMEDIATE && isInside(target.value())) {
            successors.add((int) target.value());
        }
        if (!decided || !taken || returnAddress(instruction) != null) {
            successors.add(instruction.next());
        }
        return successors;
    }

    /** If this jump is a call, the earlier operand that holds the address to return to. */
    public @Nullable Operand returnAddress(Instruction jump) {
        for (Instruction earlier : instructions
                .subMap(jump.address() - CALL_SEQUENCE, true, jump.address(), false)
                .descendingMap()
                .values()) {
            if (earlier.opcode() == Opcode.ADD || earlier.opcode() == Opcode.MUL) {
                long neutral = earlier.opcode() == Opcode.ADD ? 0 : 1;
                for (int i = 0; i < 2; i++) {
                    Operand operand = earlier.operands().get(i);
                    if (holds(operand, jump.next()) && holds(earlier.operands().get(1 - i), neutral)) {
                        return operand;
                    }
                }
            }
        }
        return null;
    }

    private void visit(int address) {
        Instruction instruction = Instruction.decode(memory, address);
        if (instruction == null || instruction.next() > end) {
            return;
        }
        instructions.put(address, instruction);
        if (instruction.opcode().stores() && instruction.last().mode() == Mode.POSITION) {
            noteWrite(instruction.last().value());
        }
        for (int successor : successors(instruction)) {
            predecessors.computeIfAbsent(successor, none -> new HashSet<>(2)).add(address);
            if (!instructions.containsKey(successor)) {
                pending.push(successor);
            }
        }
    }

    private void noteWrite(long cell) {
        if (isInside(cell) && !written.get((int) cell)) {
            written.set((int) cell);
            // If that is the condition of a jump which seemed to go one way, it can now go both.
            if (instructions.containsKey((int) cell - 1)) {
                pending.push((int) cell - 1);
            }
        }
    }

    private boolean isConstant(Operand operand) {
        return operand.mode() == Mode.IMMEDIATE && !written.get(operand.cell());
    }

    private boolean isInside(long address) {
        return address >= 0 && address < end;
    }

    private static boolean holds(Operand operand, long value) {
        return operand.mode() == Mode.IMMEDIATE && operand.value() == value;
    }
}
