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

    /** Kafka and the gateway have no hot loop. With the quick compiler alone they leave the processors to those that do. */
    static List<String> forMessengers() {
        return Stream.concat(COMPILE_SOONER.stream(), Stream.of("-XX:TieredStopAtLevel=1"))
                .toList();
    }

    static List<String> forGames() {
        return directives("game");
    }

    static List<String> forRendering() {
        return Stream.of(COMPILE_SOONER, directives("render"), List.of("--add-modules=jdk.incubator.vector"))
                .flatMap(List::stream)
                .toList();
    }

    private static List<String> directives(String kind) {
        return List.of(
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:CompilerDirectivesFile=" + Home.path().resolve("config/" + kind + "-compiler.directives"));
    }
}
