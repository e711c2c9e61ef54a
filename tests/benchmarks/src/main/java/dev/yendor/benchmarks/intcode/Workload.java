package dev.yendor.benchmarks.intcode;

import dev.yendor.contracts.input.Text;
import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.intcode.assembly.Assembler;
import dev.yendor.intcode.program.Program;
import dev.yendor.intcode.vm.Budget;
import dev.yendor.intcode.vm.CodeCache;
import dev.yendor.intcode.vm.Host;
import dev.yendor.intcode.vm.Machine;
import dev.yendor.intcode.vm.Overflow;
import dev.yendor.intcode.vm.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A program and its input. */
record Workload(Program program, long... input) {
    /** Set these to measure a program of your own as well: a file, and its input with commas between. */
    private static final String FILE = "INTCODE_PROGRAM";

    private static final String INPUT = "INTCODE_INPUT";

    private static final int LONG_FUNCTIONS = 400;

    static boolean fileIsGiven() {
        return System.getenv(FILE) != null;
    }

    static Workload named(String name) throws IOException {
        return switch (name) {
            case "sieve" -> new Workload(example("primes.asm"), 2_000_000);
            case "recursion" -> new Workload(example("fibonacci.asm"), 32);
            case "large-sieve" -> new Workload(example("primes.asm"), 10_000_000);
            case "deep-recursion" -> new Workload(example("fibonacci.asm"), 37);
            case "short" -> new Workload(example("fibonacci.asm"), 6);
            case "camera" -> new Workload(example("robot.asm"));
            case "long" -> new Workload(manyFunctions(), 1_000);
            case "restless" -> new Workload(Assembler.assemble("""
                            in [n]
                    flip:   add [x], 3, [x]
                            mul [flip], -1, [t]
                            add [t], 2003, [flip]   ; add becomes mul, and mul add
                            add [n], -1, [n]
                            jnz [n], flip
                            out [x]
                            hlt
                    x:      data 1
                    n:      data 0
                    t:      data 0
                    """), 2_000_000);
            default -> fileIsGiven() ? given() : new Workload(Program.of(99));
        };
    }

    Run runOn(CodeCache code) {
        Machine machine = Machine.load(program, Overflow.WRAP, Host.with(code));
        machine.feed(input);
        return machine.run(Budget.DEFAULT);
    }

    private static Workload given() throws IOException {
        Program program = Program.parse(Text.decode(Files.readAllBytes(Path.of(System.getenv(FILE)))));
        long[] input = Pattern.compile(",")
                .splitAsStream(System.getenv().getOrDefault(INPUT, ""))
                .filter(value -> !value.isBlank())
                .mapToLong(value -> Long.parseLong(value.strip()))
                .toArray();
        return new Workload(program, input);
    }

    private static Program example(String name) throws IOException {
        return Assembler.assemble(Files.readString(Path.of("examples", "intcode", name)));
    }

    /** Over 30,000 cells, all equally hot: the worst shape for a compiler of regions. */
    private static Program manyFunctions() {
        var random = new SplitMix64(1);
        var main = new StringBuilder("arb stack\nin [n]\nagain:\n");
        var functions = new StringBuilder();
        for (int f = 0; f < LONG_FUNCTIONS; f++) {
            main.append("call f").append(f).append('\n');
            functions.append("f").append(f).append(":\n");
            for (int i = 0; i < 18; i++) {
                functions.append("%s [x+%d], %d, [rb+%d]\n"
                        .formatted(
                                random.pick(List.of("add", "mul", "lt")),
                                random.nextInt(8),
                                random.nextInt(99),
                                random.between(1, 3)));
            }
            functions.append("add [rb+1], [rb+2], [x+").append(f % 8).append("]\nret\n");
        }
        return Assembler.assemble(
                main + "add [n], -1, [n]\njnz [n], again\nout [x]\nhlt\n" + functions + "n: data 0\nx: zero 8\nstack:");
    }
}
