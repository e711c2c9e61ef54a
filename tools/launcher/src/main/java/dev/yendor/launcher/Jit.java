package dev.yendor.launcher;

import java.util.List;
import java.util.stream.Stream;

/** Compiler flags for a local stack, whose JVMs share one machine's processors and are often only minutes old. */
final class Jit {
    /** A job's messages come a few a second, so by default the code that carries them is interpreted for minutes. */
    private static final List<String> COMPILE_SOONER = List.of(
            "-XX:Tier3InvocationThreshold=50",
            "-XX:Tier3MinInvocationThreshold=25",
            "-XX:Tier3CompileThreshold=500",
            "-XX:Tier0InvokeNotifyFreqLog=4");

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
        return joined(COMPILE_SOONER, List.of("-XX:TieredStopAtLevel=1"));
    }

    static List<String> forGateway() {
        return joined(joined(COMPILE_SOONER, OPTIMISE_LATER), directives("service"));
    }

    static List<String> forGames() {
        return joined(joined(OPTIMISE_LATER, OPTIMISE_INTCODE), directives("service"));
    }

    static List<String> forRendering() {
        return joined(COMPILE_SOONER, directives("render"));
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
