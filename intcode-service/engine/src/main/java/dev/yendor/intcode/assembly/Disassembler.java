package dev.yendor.intcode.assembly;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.intcode.program.ControlFlow;
import dev.yendor.intcode.program.Instruction;
import dev.yendor.intcode.program.Instruction.Operand;
import dev.yendor.intcode.program.Mode;
import dev.yendor.intcode.program.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;

/** Shows what control can reach as instructions, and every other cell as data. */
public final class Disassembler {
    private static final int SHORTEST_RUN = 6;
    private static final int LONGEST_STRING = 64;
    private static final int NUMBERS_A_LINE = 8;

    private final long[] cells;
    private final ControlFlow flow;
    private final NavigableMap<Integer, Instruction> code = new TreeMap<>();

    /** The operands that are addresses, though in immediate mode. */
    private final BitSet pointers = new BitSet();

    private final BitSet labelled = new BitSet();

    private Disassembler(long[] cells, List<Integer> roots) {
        this.cells = cells;
        flow = ControlFlow.from(roots, cells, cells.length, new BitSet());
        int free = 0;
        for (Instruction instruction : flow.instructions().values()) {
            boolean hidesRoot =
                    roots.stream().anyMatch(root -> root > instruction.address() && root < instruction.next());
            if (instruction.address() >= free && instruction.isCanonical() && !hidesRoot) {
                code.put(instruction.address(), instruction);
                free = instruction.next();
            }
        }
        code.values().forEach(this::notePointers);
        code.values().stream()
                .flatMap(instruction -> instruction.operands().stream())
                .filter(this::isAddress)
                .forEach(operand -> labelled.set(lineStart((int) operand.value())));
    }

    /** @throws BadInputException if the program is longer than {@link Assembler#MOST_CELLS} */
    public static Listing disassemble(Program program) {
        return disassemble(program, 0);
    }

    /** Follows control from address 0, and also from where a paused machine stands. */
    public static Listing disassemble(Program program, long instructionPointer) {
        if (program.length() > Assembler.MOST_CELLS) {
            throw new BadInputException(Fault.of(
                    "too-many-cells",
                    program.length() + " cells are more than the " + Assembler.MOST_CELLS
                            + " that can be disassembled"));
        }
        List<Integer> roots = List.of(instructionPointer < program.length() ? (int) instructionPointer : 0, 0);
        return new Disassembler(program.toArray(program.length()), roots).listing();
    }

    private void notePointers(Instruction instruction) {
        if (instruction.opcode().jumps()) {
            pointers.set(instruction.last().cell());
            Operand returnAddress = flow.returnAddress(instruction);
            if (returnAddress != null) {
                pointers.set(returnAddress.cell());
            }
        }
    }

    private boolean isAddress(Operand operand) {
        boolean named =
                operand.mode() == Mode.POSITION || operand.mode() == Mode.IMMEDIATE && pointers.get(operand.cell());
        return named && operand.value() >= 0 && operand.value() < cells.length;
    }

    /** A cell inside an instruction is named from that instruction's start; data is cut wherever it is named. */
    private int lineStart(int address) {
        Map.Entry<Integer, Instruction> before = code.floorEntry(address);
        return before != null && address < before.getValue().next() ? before.getKey() : address;
    }

    private Listing listing() {
        var lines = new ArrayList<Listing.Line>();
        int dataEnd = 0;
        for (int address = 0;
                address < cells.length;
                address += lines.get(lines.size() - 1).size()) {
            Instruction instruction = code.get(address);
            if (instruction != null) {
                lines.add(line(address, instruction.next() - address, text(instruction)));
            } else {
                dataEnd = dataEnd > address ? dataEnd : endOfData(address);
                lines.add(data(address, dataEnd));
            }
        }
        return new Listing(List.copyOf(lines));
    }

    private int endOfData(int address) {
        int end = address + 1;
        while (end < cells.length && !labelled.get(end) && !code.containsKey(end)) {
            end++;
        }
        return end;
    }

    private Listing.Line data(int from, int end) {
        int zeros = run(from, end, value -> value == 0);
        if (zeros >= SHORTEST_RUN) {
            return line(from, zeros, "zero " + zeros);
        }
        int characters = run(from, Math.min(end, from + LONGEST_STRING), Disassembler::isPrintable);
        if (characters >= SHORTEST_RUN) {
            int firstLine = Math.min(characters, run(from, from + characters, value -> value != '\n') + 1);
            return line(from, firstLine, "data " + string(from, from + firstLine));
        }
        int to = from + 1;
        while (to < Math.min(end, from + NUMBERS_A_LINE) && !startsRun(to, end)) {
            to++;
        }
        String numbers = Arrays.stream(cells, from, to).mapToObj(Long::toString).collect(Collectors.joining(", "));
        return line(from, to - from, "data " + numbers);
    }

    private boolean startsRun(int from, int end) {
        int to = Math.min(end, from + SHORTEST_RUN);
        return run(from, to, value -> value == 0) == SHORTEST_RUN
                || run(from, to, Disassembler::isPrintable) == SHORTEST_RUN;
    }

    private int run(int from, int end, LongPredicate alike) {
        int to = from;
        while (to < end && alike.test(cells[to])) {
            to++;
        }
        return to - from;
    }

    private static boolean isPrintable(long value) {
        return value >= ' ' && value <= '~' || value == '\n';
    }

    private String string(int from, int to) {
        var text = new StringBuilder();
        Arrays.stream(cells, from, to).forEach(value -> text.append((char) value));
        return '"' + text.toString().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    private String text(Instruction instruction) {
        String operands = instruction.operands().stream().map(this::text).collect(Collectors.joining(", "));
        return (instruction.opcode().mnemonic() + " " + operands).strip();
    }

    private String text(Operand operand) {
        long value = operand.value();
        String plain = isAddress(operand) ? name((int) value) : Long.toString(value);
        return switch (operand.mode()) {
            case IMMEDIATE -> plain;
            case POSITION -> "[" + plain + "]";
            case RELATIVE -> value == 0 ? "[rb]" : value > 0 ? "[rb+" + value + "]" : "[rb" + value + "]";
        };
    }

    private String name(int address) {
        int start = lineStart(address);
        return (code.containsKey(start) ? "L" : "D") + start + (address > start ? "+" + (address - start) : "");
    }

    private Listing.Line line(int address, int size, String text) {
        return new Listing.Line(address, size, labelled.get(address) ? name(address) : null, text);
    }
}
