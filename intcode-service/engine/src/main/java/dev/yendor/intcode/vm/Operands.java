package dev.yendor.intcode.vm;

import static dev.yendor.intcode.vm.Bytecode.ADDRESS;
import static dev.yendor.intcode.vm.Bytecode.BASE;
import static dev.yendor.intcode.vm.Bytecode.HELD;
import static dev.yendor.intcode.vm.Bytecode.MARKS;
import static dev.yendor.intcode.vm.Bytecode.MEMORY;
import static dev.yendor.intcode.vm.Bytecode.TOUCHED;
import static dev.yendor.intcode.vm.Bytecode.WIDE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LOR;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.LSUB;

import dev.yendor.intcode.program.Instruction.Operand;
import dev.yendor.intcode.program.Mode;
import java.util.function.Supplier;
import org.objectweb.asm.Label;

/**
 * Writes the bytecode that reaches an instruction's operands. An address that is not known to be good is checked
 * first, with nothing on the stack and nothing yet changed, so that the region can still leave the instruction undone.
 */
final class Operands {
    private static final int CACHED_CELLS = 1 << 21;

    private final Bytecode code;
    private final RegionPlan plan;
    private final Frame frame;

    Operands(Bytecode code, RegionPlan plan, Frame frame) {
        this.code = code;
        this.plan = plan;
        this.frame = frame;
    }

    void loadHeld() {
        for (int cell : plan.held()) {
            code.pushCell(cell);
            code.local(LSTORE, heldSlot(cell));
        }
    }

    void storeHeld() {
        for (int cell : plan.held()) {
            code.local(ALOAD, MEMORY);
            code.pushInt(cell);
            code.local(LLOAD, heldSlot(cell));
            code.emit(LASTORE);
        }
    }

    /** Works out a computed address, and checks that it is in memory, not held, and if it is to be written not baked. */
    void prepare(Operand operand, boolean written, Supplier<Label> bail) {
        if (operand.mode() == Mode.IMMEDIATE || plan.isFixed(operand) || frame.has(operand)) {
            return;
        }
        int address = addressSlot(operand);
        pushContent(operand);
        if (operand.mode() == Mode.RELATIVE) {
            code.local(ILOAD, BASE);
            code.emit(I2L, LADD);
        }
        code.local(LSTORE, WIDE);
        // Most addresses lie between the code and the end of memory, which takes only one branch to find out.
        var good = new Label();
        code.local(LLOAD, WIDE);
        code.pushLength(MARKS);
        code.emit(I2L, LSUB);
        code.pushLength(MEMORY);
        code.emit(ICONST_1, ISUB, I2L);
        code.local(LLOAD, WIDE);
        code.emit(LSUB, LOR, LCONST_0, LCMP);
        code.jump(IFGE, good);
        code.local(ALOAD, MARKS);
        code.local(LLOAD, WIDE);
        code.callRegion(written ? "mayWriteInCode" : "mayReadInCode", "([BJ)Z");
        code.jump(IFEQ, bail.get());
        code.mark(good);
        code.local(LLOAD, WIDE);
        code.emit(L2I);
        code.local(ISTORE, address);
        if (written) {
            touch(operand);
        }
    }

    /**
     * A processor waits for many loads that miss its cache at once, but for stores nearly one by one. So a store loads first,
     * unless all of memory may be in the cache, where that only costs time.
     */
    private void touch(Operand target) {
        var cached = new Label();
        code.pushLength(MEMORY);
        code.pushInt(CACHED_CELLS);
        code.jump(IF_ICMPLE, cached);
        pushPlace(target);
        code.emit(LALOAD, L2I);
        code.local(ILOAD, TOUCHED);
        code.emit(IADD);
        code.local(ISTORE, TOUCHED);
        code.mark(cached);
    }

    void pushValue(Operand operand) {
        if (operand.mode() == Mode.IMMEDIATE) {
            pushContent(operand);
        } else if (plan.isFixed(operand)) {
            pushCell((int) operand.value());
        } else if (frame.has(operand)) {
            frame.pushValue(operand);
        } else {
            pushPlace(operand);
            code.emit(LALOAD);
        }
    }

    void pushCell(int cell) {
        if (plan.held().contains(cell)) {
            code.local(LLOAD, heldSlot(cell));
        } else {
            code.pushCell(cell);
        }
    }

    /** The value to store is pushed between this and {@link #endStore}. */
    void beginStore(Operand target) {
        if (frame.has(target)) {
            frame.pushPlace((int) target.value());
        } else if (!isHeld(target)) {
            pushPlace(target);
        }
    }

    void endStore(Operand target) {
        if (isHeld(target)) {
            code.local(LSTORE, heldSlot((int) target.value()));
        } else {
            frame.copy(target);
            code.emit(LASTORE);
        }
    }

    /** Pushes what the operand's own cell holds. */
    private void pushContent(Operand operand) {
        if (plan.bakes(operand)) {
            code.pushLong(operand.value());
        } else {
            pushCell(operand.cell());
        }
    }

    /** Pushes the memory array and the operand's index in it. */
    private void pushPlace(Operand operand) {
        code.local(ALOAD, MEMORY);
        if (plan.isFixed(operand)) {
            code.pushInt((int) operand.value());
        } else {
            code.local(ILOAD, addressSlot(operand));
        }
    }

    private boolean isHeld(Operand operand) {
        return plan.isFixed(operand) && plan.held().contains((int) operand.value());
    }

    private int heldSlot(int cell) {
        return HELD + 2 * plan.held().indexOf(cell);
    }

    /** An instruction's operands are in consecutive cells, so they get different locals. */
    private static int addressSlot(Operand operand) {
        return ADDRESS + operand.cell() % 3;
    }
}
