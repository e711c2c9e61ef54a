package dev.yendor.cli.launch;

import java.util.List;
import java.util.stream.Stream;

/** Compiler flags for a local stack, whose seven JVMs share one machine's processors and are often only minutes old. */
final class Jit {
    /** A job's messages come a few a second, so by default the code that carries them is interpreted for minutes. */
    private static final List<String> COMPILE_SOONER = List.of(
            "-XX:Tier3InvocationThreshold=50",
            "-XX:Tier3MinInvocationThreshold=25",
            "-XX:Tier3CompileThreshold=500",
            "-XX:Tier0InvokeNotifyFreqLog=4");

    private Jit() {}

    /** Kafka has no hot loop. With the quick compiler alone it leaves the processors to those that do. */
    static List<String> forKafka() {
        return soonerAnd(List.of("-XX:TieredStopAtLevel=1"));
    }

    static List<String> forGateway() {
        return soonerAnd(directives("service"));
    }

    static List<String> forGames() {
        return directives("service");
    }

    static List<String> forRendering() {
        return soonerAnd(directives("render"));
    }

    private static List<String> soonerAnd(List<String> flags) {
        return Stream.concat(COMPILE_SOONER.stream(), flags.stream()).toList();
    }

    private static List<String> directives(String kind) {
        return List.of(
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:CompilerDirectivesFile=" + Home.path().resolve("config/" + kind + "-compiler.directives"));
    }
}
