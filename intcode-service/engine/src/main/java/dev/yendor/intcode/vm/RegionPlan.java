package dev.yendor.intcode.vm;

import dev.yendor.intcode.program.ControlFlow;
import dev.yendor.intcode.program.Instruction;
import dev.yendor.intcode.program.Instruction.Operand;
import dev.yendor.intcode.program.Mode;
import dev.yendor.intcode.program.Opcode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What to compile into one region, and what to bet on. */
final class RegionPlan {
    private static final int MOST_HELD = 24;

    private final List<Instruction> instructions;
    private final BitSet baked = new BitSet();
    private final BitSet entries = new BitSet();
    private final BitSet joins = new BitSet();
    private final boolean framed;
    private final List<Integer> held;
    private final int[] cold;

    /**
     * @param flow the whole program's, with its written cells already among the observations
     * @param end an address that an operand names outright is baked only if it is below this
     */
    RegionPlan(Collection<Instruction> chosen, ControlFlow flow, Observations observations, int end) {
        instructions = chosen.stream()
                .sorted(Comparator.comparingInt(Instruction::address))
                .toList();
        framed = observations.lowestFrame
                >= flow.instructions().lastEntry().getValue().next();
        // A cell can belong to two overlapping instructions, and must then suit both.
        var unfit = new BitSet();
        for (Instruction instruction : instructions) {
            baked.set(instruction.address(), instruction.next());
            instruction.operands().stream()
                    .filter(operand ->
                            operand.mode() == Mode.POSITION && (operand.value() < 0 || operand.value() >= end))
                    .forEach(operand -> unfit.set(operand.cell()));
        }
        baked.andNot(unfit);
        baked.andNot(observations.changing);
        cold = instructions.stream()
                .mapToInt(Instruction::address)
                .filter(address -> observations.heatAt(address) == 0)
                .toArray();
        held = cellsToHold(observations, findEntries(flow, observations));
    }

    /**
     * HotSpot optimizes a loop well only if it has one way in, so entries are kept to where they are needed.
     *
     * @return about how often control has left these instructions
     */
    private long findEntries(ControlFlow flow, Observations observations) {
        var inside = new BitSet();
        var reached = new BitSet();
        instructions.forEach(instruction -> inside.set(instruction.address()));
        long leavingHeat = 0;
        for (int i = 0; i < instructions.size(); i++) {
            Instruction instruction = instructions.get(i);
            int following =
                    i + 1 < instructions.size() ? instructions.get(i + 1).address() : -1;
            for (int successor : successors(instruction)) {
                if (!inside.get(successor)) {
                    leavingHeat += Math.min(observations.heatOf(instruction), observations.heatAt(successor));
                } else if (successor <= instruction.address()) {
                    entries.set(successor);
                } else {
                    reached.set(successor);
                    if (successor != following
                            || instruction.opcode().jumps()
                                    && instruction.last().value() == successor) {
                        joins.set(successor);
                    }
                }
            }
        }
        inside.stream()
                .filter(address -> !reached.get(address)
                        || observations.computedTargets.get(address)
                        || flow.predecessors(address).stream().anyMatch(from -> !inside.get(from)))
                .forEach(entries::set);
        joins.or(entries);
        return leavingHeat;
    }

    /** The most written cells, if they are written more often than the region would load and save them. */
    private List<Integer> cellsToHold(Observations observations, long leavingHeat) {
        var writes = new TreeMap<Integer, Long>();
        for (Instruction instruction : instructions) {
            if (instruction.opcode().stores() && isFixed(instruction.last())) {
                writes.merge((int) instruction.last().value(), observations.heatOf(instruction), Long::sum);
            }
        }
        long hottest = writes.values().stream().max(Long::compare).orElse(0L);
        return writes.entrySet().stream()
                .filter(cell -> cell.getValue() > Math.max(2 * leavingHeat, hottest / 8))
                .filter(cell -> !observations.aliased.get(cell.getKey())
                        && !(framed && cell.getKey() >= observations.lowestFrame))
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                .limit(MOST_HELD)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** In order of address. */
    List<Instruction> instructions() {
        return instructions;
    }

    /** The cells whose values become constants in the code. */
    BitSet baked() {
        return baked;
    }

    /** The instructions where the region can start, and where a computed jump stays inside it. */
    BitSet entries() {
        return entries;
    }

    /** The entries, and every other instruction that is reached other than from the one before it. */
    BitSet joins() {
        return joins;
    }

    /** The instructions that had not been seen to run, and so had no say in the bets. */
    int[] cold() {
        return cold;
    }

    /** The cells that live in local variables while the region runs. */
    List<Integer> held() {
        return held;
    }

    /** Whether the relative base is expected to stay above all code. */
    boolean framed() {
        return framed;
    }

    /** Where the compiled instruction can go next, apart from computed jumps. */
    List<Integer> successors(Instruction instruction) {
        if (!instruction.opcode().jumps()) {
            return instruction.opcode() == Opcode.HLT ? List.of() : List.of(instruction.next());
        }
        boolean decided = isConstant(instruction.first());
        boolean taken = instruction.opcode().jumpsOn(instruction.first().value());
        var successors = new ArrayList<Integer>(2);
        if ((!decided || taken) && isKnownAddress(instruction.last())) {
            successors.add((int) instruction.last().value());
        }
        if (!decided || !taken) {
            successors.add(instruction.next());
        }
        return successors;
    }

    boolean bakes(Operand operand) {
        return baked.get(operand.cell());
    }

    boolean isConstant(Operand operand) {
        return operand.mode() == Mode.IMMEDIATE && bakes(operand);
    }

    boolean isKnownAddress(Operand jumpTarget) {
        return isConstant(jumpTarget) && jumpTarget.value() >= 0 && jumpTarget.value() < Observations.CODE_END;
    }

    /** Whether the operand always means the same cell. */
    boolean isFixed(Operand operand) {
        return operand.mode() == Mode.POSITION && bakes(operand);
    }

    /** The address after every instruction and held cell. */
    int codeEnd() {
        return Stream.concat(
                        instructions.stream().map(Instruction::next),
                        held.stream().map(cell -> cell + 1))
                .reduce(0, Math::max);
    }

    /** How long memory must be for every address that the code uses without checking. */
    int memoryNeeded() {
        return instructions.stream()
                .flatMap(instruction -> instruction.operands().stream())
                .filter(this::isFixed)
                .mapToInt(operand -> (int) operand.value() + 1)
                .reduce(codeEnd(), Math::max);
    }
}
