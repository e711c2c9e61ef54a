package dev.yendor.launcher;

import java.util.List;
import java.util.stream.Stream;

/** Compiler flags for a local stack, whose JVMs share one machine's processors and are often only minutes old. */
final class Jit {
    /** The quick compiler takes a third of a start, and twice as long if it inlines more than getters. */
    private static final List<String> COMPILE_CHEAPLY = List.of("-XX:C1MaxInlineSize=6");

    /** Ten times the usual counts, which starting alone would pass: optimising its code took a third of a start's time. */
    private static final List<String> OPTIMISE_LATER = List.of(
            "-XX:Tier4InvocationThreshold=50000",
            "-XX:Tier4MinInvocationThreshold=6000",
            "-XX:Tier4CompileThreshold=150000",
            "-XX:Tier4BackEdgeThreshold=400000");

    /** A program that has been compiled to bytecode is hot already, and should not have to show it again. */
    private static final List<String> OPTIMISE_INTCODE = List.of(
            "-XX:CompileCommand=quiet", "-XX:CompileCommand=CompileThresholdScaling,dev/yendor/intcode/*.*,0.1");

    private Jit() {}

    /** Kafka has no hot loop. With the quick compiler alone it leaves the processors to those that do. */
    static List<String> forKafka() {
        return joined(COMPILE_CHEAPLY, List.of("-XX:TieredStopAtLevel=1"));
    }

    static List<String> forGateway() {
        return joined(joined(COMPILE_CHEAPLY, OPTIMISE_LATER), directives("service"));
    }

    static List<String> forGames() {
        return joined(forGateway(), OPTIMISE_INTCODE);
    }

    static List<String> forRendering() {
        return joined(COMPILE_CHEAPLY, directives("render"));
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static List<String> directives(String kind) {
        return List.of(
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:CompilerDirectivesFile=" + Home.path().resolve("config/" + kind + "-compiler.directives"));
    }
}
