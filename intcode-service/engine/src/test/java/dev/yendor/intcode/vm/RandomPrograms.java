package dev.yendor.intcode.vm;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.intcode.program.Mode;
import dev.yendor.intcode.program.Opcode;
import dev.yendor.intcode.program.Program;
import java.util.ArrayList;
import java.util.List;

/**
 * Programs that loop for a long time and do everything that troubles a compiler: they rewrite operands and opcodes,
 * jump to computed addresses, move the base over their own code, and now and then run into a fault or a limit.
 */
final class RandomPrograms {
    private static final int VARIABLES = 8;
    private static final List<Opcode> USUAL = List.of(
            Opcode.ADD,
            Opcode.ADD,
            Opcode.ADD,
            Opcode.MUL,
            Opcode.LT,
            Opcode.EQ,
            Opcode.JNZ,
            Opcode.JZ,
            Opcode.OUT,
            Opcode.IN,
            Opcode.ARB);
    private static final List<Long> EXTREMES =
            List.of(-1L, 1L << 31, (1L << 31) - 1, (1L << 32) + 5, Long.MIN_VALUE, Long.MAX_VALUE, 700L, 5_000L);

    private final SplitMix64 random;
    private final List<Opcode> opcodes = new ArrayList<>();
    private final List<Integer> starts = new ArrayList<>();
    private final List<Long> cells = new ArrayList<>();
    private final int codeEnd;

    /** One operand in so many is wild. */
    private final int tameness;

    private RandomPrograms(SplitMix64 random) {
        this.random = random;
        int count = random.pick(List.of(3, 8, 20, 60, 400));
        tameness = count * random.pick(List.of(2, 10, 100));
        int address = 2;
        for (int i = 0; i < count; i++) {
            opcodes.add(random.pick(USUAL));
            starts.add(address);
            address += 1 + opcodes.get(i).parameters();
        }
        codeEnd = address + 3;
    }

    static Program next(SplitMix64 random) {
        return new RandomPrograms(random).write();
    }

    private Program write() {
        cells.addAll(List.of(109L, codeEnd + VARIABLES + 4L));
        for (int i = 0; i < opcodes.size(); i++) {
            if (opcodes.get(i) == Opcode.ADD && random.nextInt(6) == 0) {
                rewriteCode();
            } else {
                instruction(opcodes.get(i), i);
            }
        }
        cells.addAll(List.of(1105L, 1L, 2L));
        for (int i = 0; i < VARIABLES; i++) {
            cells.add((long) random.between(-2, 5));
        }
        cells.add((long) random.pick(starts));
        return Program.of(cells.stream().mapToLong(Long::longValue).toArray());
    }

    /** Stores a likely value in some instruction: a word that fits it, or an address. */
    private void rewriteCode() {
        int victim = random.nextInt(opcodes.size());
        Opcode opcode = opcodes.get(victim);
        if (opcode.parameters() == 3 && random.nextInt(3) == 0) {
            cells.addAll(List.of(1101L, random.pick(List.of(1L, 2L, 7L, 1108L)), 0L, (long) starts.get(victim)));
        } else {
            cells.addAll(List.of(1007L, variable(), 2L, starts.get(victim) + 1L));
        }
    }

    private void instruction(Opcode opcode, int index) {
        int word = cells.size();
        cells.add((long) opcode.code());
        for (int i = 0; i < opcode.parameters(); i++) {
            boolean last = i == opcode.parameters() - 1;
            Mode mode = random.pick(
                    List.of(Mode.POSITION, Mode.RELATIVE, last && opcode.stores() ? Mode.POSITION : Mode.IMMEDIATE));
            long value = mode == Mode.POSITION ? variable() : random.between(-3, 3);
            if (random.nextInt(tameness) == 0) {
                value = random.nextInt(2) == 0 ? random.pick(EXTREMES) : random.between(-codeEnd, codeEnd);
            } else if (opcode == Opcode.ARB) {
                mode = Mode.IMMEDIATE;
                value = random.pick(List.of(0, 0, 0, 0, 1, 1, -1));
            } else if (last && opcode.jumps()) {
                mode = random.nextInt(8) == 0 ? Mode.POSITION : Mode.IMMEDIATE;
                int near = Math.floorMod(index + random.between(-1, 6), starts.size());
                value = mode == Mode.POSITION ? codeEnd + VARIABLES : starts.get(near);
            }
            cells.set(word, cells.get(word) + mode.weight(i));
            cells.add(value);
        }
    }

    private long variable() {
        return codeEnd + random.nextInt(VARIABLES);
    }
}
