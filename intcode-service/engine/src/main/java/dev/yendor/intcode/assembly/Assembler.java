package dev.yendor.intcode.assembly;

import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import dev.yendor.intcode.program.Mode;
import dev.yendor.intcode.program.Opcode;
import dev.yendor.intcode.program.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Turns assembly into a program. One pass lays the cells out; those that use a name are filled in at the end. */
public final class Assembler {
    /** The longest program that the assembler writes, and so the longest that the disassembler takes. */
    public static final int MOST_CELLS = 1 << 19;

    private static final int MOST_FAULTS = 50;
    private static final Operand ZERO = immediate(0);
    private static final Operand ONE = immediate(1);
    private static final Operand TOP_OF_STACK = new Operand(Mode.RELATIVE, Expression.of(0), 0);
    private static final int CALL_CELLS = 7;

    private final Map<String, Long> symbols = new HashMap<>();
    private final List<Expression> cells = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();

    private record Operand(Mode mode, Expression value, int column) {}

    private Assembler() {}

    /** @throws BadInputException with the line and column of each fault, up to fifty */
    public static Program assemble(String source) {
        var assembler = new Assembler();
        Iterator<String> lines = Text.normalize(source).lines().iterator();
        for (int number = 1; lines.hasNext() && assembler.faults.size() < MOST_FAULTS; number++) {
            var line = new SourceLine(lines.next(), number);
            assembler.notingFaults(() -> assembler.read(line));
        }
        return assembler.link(!lines.hasNext());
    }

    private Program link(boolean everyNameIsKnown) {
        long[] values = new long[cells.size()];
        for (int i = 0; everyNameIsKnown && i < values.length && faults.size() < MOST_FAULTS; i++) {
            int address = i;
            notingFaults(() -> values[address] = cells.get(address).value(symbols));
        }
        if (!faults.isEmpty()) {
            faults.sort(Comparator.comparing(fault -> requireNonNull(fault.line())));
            throw new BadInputException(faults);
        }
        if (values.length == 0) {
            throw new BadInputException(Fault.of("empty-program", "the source has no instruction and no data"));
        }
        return Program.of(values);
    }

    private void notingFaults(Runnable work) {
        try {
            work.run();
        } catch (BadInputException refusal) {
            faults.addAll(refusal.faults());
        }
    }

    private void read(SourceLine line) {
        while (line.peek() != ';') {
            int column = line.column();
            if (!line.atName()) {
                throw line.expected("a label or an instruction");
            }
            String word = line.word();
            if (line.accept(':')) {
                define(word, cells.size(), line, column);
                continue;
            }
            if (line.accept('=')) {
                define(word, line.expression(cells.size()).value(symbols), line, column);
            } else {
                statement(word, line, column);
            }
            if (line.peek() != ';') {
                throw line.expected("the end of the line");
            }
        }
    }

    private void define(String name, long value, SourceLine line, int column) {
        if (name.equalsIgnoreCase("rb")) {
            throw line.refusal(column, "reserved-name", "'rb' is the relative base, and cannot be defined");
        }
        if (symbols.size() == MOST_CELLS) {
            throw line.refusal(column, "too-many-names", "a source may define at most " + MOST_CELLS + " names");
        }
        if (symbols.putIfAbsent(name, value) != null) {
            throw line.refusal(column, "duplicate-name", SourceLine.quote(name) + " is already defined");
        }
    }

    private void statement(String word, SourceLine line, int column) {
        switch (word.toLowerCase(Locale.ROOT)) {
            case "data" -> data(line);
            case "zero" -> zero(line);
            case "jmp" -> emit(line, Opcode.JNZ, ONE, operands(line, word, 1)[0]);
            case "ret" -> emit(line, Opcode.JNZ, ONE, TOP_OF_STACK);
            case "mov" -> {
                Operand[] operands = operands(line, word, 2);
                emit(line, Opcode.ADD, operands[0], ZERO, operands[1]);
            }
            case "call" -> {
                Operand callee = operands(line, word, 1)[0];
                emit(line, Opcode.ADD, immediate(cells.size() + CALL_CELLS), ZERO, TOP_OF_STACK);
                emit(line, Opcode.JNZ, ONE, callee);
            }
            default -> {
                Opcode opcode = Arrays.stream(Opcode.values())
                        .filter(candidate -> candidate.name().equalsIgnoreCase(word))
                        .findFirst()
                        .orElseThrow(() -> line.refusal(
                                column, "unknown-instruction", "there is no instruction " + SourceLine.quote(word)));
                emit(line, opcode, operands(line, word, opcode.parameters()));
            }
        }
    }

    private void data(SourceLine line) {
        int here = cells.size();
        do {
            if (line.peek() == '"') {
                for (int code : line.quoted()) {
                    append(line, Expression.of(code));
                }
            } else {
                append(line, line.expression(here));
            }
        } while (line.accept(','));
    }

    private void zero(SourceLine line) {
        int column = line.column();
        long count = line.expression(cells.size()).value(symbols);
        int room = MOST_CELLS - cells.size();
        if (count < 0 || count > room) {
            throw line.refusal(column, "bad-count", "the count must be from 0 to " + room + ", not " + count);
        }
        cells.addAll(Collections.nCopies((int) count, ZERO.value));
    }

    private Operand[] operands(SourceLine line, String mnemonic, int count) {
        var operands = new Operand[count];
        String rule = mnemonic + " takes " + count + (count == 1 ? " operand" : " operands");
        for (int i = 0; i < count; i++) {
            if (line.peek() == ';') {
                throw line.refusal(line.column(), "operand-count", rule + ", not " + i);
            }
            if (i > 0) {
                line.expect(',');
            }
            operands[i] = operand(line);
        }
        if (line.peek() == ',') {
            throw line.refusal(line.column(), "operand-count", rule + ", and this is one more");
        }
        return operands;
    }

    private Operand operand(SourceLine line) {
        int column = line.column();
        if (!line.accept('[')) {
            return new Operand(Mode.IMMEDIATE, line.expression(cells.size()), column);
        }
        boolean relative = line.acceptWord("rb");
        boolean bare = relative && line.peek() != '+' && line.peek() != '-';
        Expression value = bare ? ZERO.value : line.expression(cells.size());
        line.expect(']');
        return new Operand(relative ? Mode.RELATIVE : Mode.POSITION, value, column);
    }

    private void emit(SourceLine line, Opcode opcode, Operand... operands) {
        if (opcode.stores() && operands[operands.length - 1].mode == Mode.IMMEDIATE) {
            throw line.refusal(
                    operands[operands.length - 1].column, "immediate-target", "the target must be a cell, such as [x]");
        }
        long word = opcode.code();
        for (int i = 0; i < operands.length; i++) {
            word += operands[i].mode.weight(i);
        }
        append(line, Expression.of(word));
        for (Operand operand : operands) {
            append(line, operand.value);
        }
    }

    private void append(SourceLine line, Expression cell) {
        if (cells.size() == MOST_CELLS) {
            throw line.refusal(line.column(), "too-many-cells", "the program is longer than " + MOST_CELLS + " cells");
        }
        cells.add(cell);
    }

    private static Operand immediate(long value) {
        return new Operand(Mode.IMMEDIATE, Expression.of(value), 0);
    }
}
