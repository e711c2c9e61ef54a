package dev.yendor.intcode.vm;

import static dev.yendor.intcode.vm.Bytecode.BASE;
import static dev.yendor.intcode.vm.Bytecode.HELD;
import static dev.yendor.intcode.vm.Bytecode.MARKS;
import static dev.yendor.intcode.vm.Bytecode.MEMORY;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSTORE;

import dev.yendor.intcode.program.Instruction;
import dev.yendor.intcode.program.Instruction.Operand;
import dev.yendor.intcode.program.Mode;
import dev.yendor.intcode.program.Opcode;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.objectweb.asm.Label;

/**
 * Writes the bytecode for the cells near the relative base, where programs keep their stack.
 *
 * <p>While a region runs, the base stays above all code and far enough from the end of memory, so it is checked only
 * when it moves. The nearest cells are also copied in locals, wherever a later instruction will read them. Stores go to
 * both places, so memory is always right and leaving the region costs nothing.
 */
final class Frame {
    /** Relative operands up to this far from the base belong to the frame. */
    static final int REACH = 256;

    /** Offsets from minus this up to it have a local. A set of them is a mask, with a bit for each. */
    private static final int NEAR = 16;

    private final Bytecode code;
    private final RegionPlan plan;
    private final IntSummaryStatistics offsets;
    private final int codeEnd;

    /** By address, the offsets whose locals are valid before that instruction. */
    private final Map<Integer, Long> live = new HashMap<>();

    Frame(Bytecode code, RegionPlan plan) {
        this.code = code;
        this.plan = plan;
        offsets = offsetsIn(plan.instructions());
        codeEnd = plan.codeEnd();
        for (boolean changed = isUsed(); changed; ) {
            changed = false;
            for (int i = plan.instructions().size() - 1; i >= 0; i--) {
                Instruction instruction = plan.instructions().get(i);
                Long before = liveBefore(instruction);
                changed |= !before.equals(live.put(instruction.address(), before));
            }
        }
    }

    boolean isUsed() {
        return offsets.getCount() > 0;
    }

    boolean has(Operand operand) {
        return plan.framed()
                && operand.mode() == Mode.RELATIVE
                && plan.bakes(operand)
                && operand.value() >= -REACH
                && operand.value() < REACH;
    }

    private IntSummaryStatistics offsetsIn(List<Instruction> instructions) {
        return instructions.stream()
                .flatMap(instruction -> instruction.operands().stream())
                .filter(this::has)
                .mapToInt(operand -> (int) operand.value())
                .summaryStatistics();
    }

    private long liveBefore(Instruction instruction) {
        long needed = keepsLocals(instruction) ? liveAfter(instruction) : 0;
        if (instruction.opcode() == Opcode.ARB) {
            long shifted = 0;
            for (int offset : offsetsOf(needed)) {
                shifted |= bit(offset + instruction.first().value());
            }
            needed = shifted;
        }
        int reads = instruction.operands().size();
        if (instruction.opcode().stores()) {
            needed &= ~bit(instruction.last());
            reads--;
        }
        for (Operand operand : instruction.operands().subList(0, reads)) {
            needed |= bit(operand);
        }
        return needed;
    }

    private long liveAfter(Instruction instruction) {
        long needed = 0;
        for (int successor : plan.successors(instruction)) {
            needed |= live.getOrDefault(successor, 0L);
        }
        return needed;
    }

    /** False if the instruction may write to the frame by another name, or moves the base by an unknown amount. */
    private boolean keepsLocals(Instruction instruction) {
        if (instruction.opcode().stores()) {
            Operand target = instruction.last();
            return has(target) || plan.isFixed(target) && target.value() < codeEnd;
        }
        return instruction.opcode() != Opcode.ARB || isSmallMove(instruction);
    }

    boolean isSmallMove(Instruction arb) {
        return plan.isConstant(arb.first())
                && arb.first().value() >= -REACH
                && arb.first().value() <= REACH;
    }

    /** Checks that a base, in an int local, is high enough. */
    void checkLow(int base, Label otherwise) {
        checkAboveCode(base, floor(), otherwise);
        if (codeEnd - floor() + offsets.getMin() < 0) {
            code.local(ILOAD, base);
            code.pushInt(-offsets.getMin());
            code.jump(IF_ICMPLT, otherwise);
        }
    }

    /** Checks that a base, in an int local, is low enough. */
    void checkHigh(int base, Label otherwise) {
        code.local(ILOAD, base);
        code.pushLength(MEMORY);
        code.pushInt(offsets.getMax());
        code.emit(ISUB);
        code.jump(IF_ICMPGE, otherwise);
    }

    /** The base is known to be above the code, but what a straight run reaches below the base is not. */
    void checkRun(List<Instruction> run, Supplier<Label> bail) {
        int lowest = offsetsIn(run).getMin();
        if (isUsed() && lowest < floor()) {
            checkAboveCode(BASE, lowest, bail.get());
        }
    }

    private int floor() {
        return Math.max(0, offsets.getMin());
    }

    private void checkAboveCode(int base, int offset, Label otherwise) {
        code.local(ILOAD, base);
        code.pushLength(MARKS);
        code.pushInt(offset);
        code.emit(ISUB);
        code.jump(IF_ICMPLT, otherwise);
    }

    /** Fills the locals that an entry needs. */
    void enter(int address) {
        for (int offset : offsetsOf(live.getOrDefault(address, 0L))) {
            load(offset);
            code.local(LSTORE, slot(offset));
        }
    }

    /** Brings the locals up to date after a store, or a move of the base. */
    void follow(Instruction instruction) {
        boolean moved = instruction.opcode() == Opcode.ARB;
        if (!moved && keepsLocals(instruction)) {
            return;
        }
        int[] needed = offsetsOf(liveAfter(instruction));
        for (int offset : needed) {
            if (moved
                    && keepsLocals(instruction)
                    && bit(offset + instruction.first().value()) != 0) {
                code.local(LLOAD, slot(offset + (int) instruction.first().value()));
            } else {
                load(offset);
            }
        }
        for (int i = needed.length - 1; i >= 0; i--) {
            code.local(LSTORE, slot(needed[i]));
        }
    }

    void pushValue(Operand operand) {
        if (bit(operand) == 0) {
            load((int) operand.value());
        } else {
            code.local(LLOAD, slot((int) operand.value()));
        }
    }

    /** Pushes the memory array, and the index of an offset from the base. */
    void pushPlace(int offset) {
        code.local(ALOAD, MEMORY);
        code.local(ILOAD, BASE);
        code.pushInt(offset);
        code.emit(IADD);
    }

    /** Copies the value on the stack, which is about to be stored, to the target's local. */
    void copy(Operand target) {
        if (bit(target) != 0) {
            code.emit(DUP2);
            code.local(LSTORE, slot((int) target.value()));
        }
    }

    private void load(int offset) {
        pushPlace(offset);
        code.emit(LALOAD);
    }

    private long bit(Operand operand) {
        return has(operand) ? bit(operand.value()) : 0;
    }

    private long bit(long offset) {
        return offset >= Math.max(-NEAR, offsets.getMin()) && offset <= Math.min(NEAR, offsets.getMax())
                ? 1L << (offset + NEAR)
                : 0;
    }

    private static int[] offsetsOf(long mask) {
        return BitSet.valueOf(new long[] {mask}).stream().map(bit -> bit - NEAR).toArray();
    }

    private int slot(int offset) {
        return HELD + 2 * (plan.held().size() + offset + NEAR);
    }
}
