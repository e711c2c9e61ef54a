package dev.yendor.benchmarks.intcode;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Api;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Runs through the gateway, timed by the client, against tests/benchmarks/src/main/c/intcode.c timing itself. */
public final class ServicePart implements Part {
    private static final int ATTEMPTS = 10;

    @Override
    public String name() {
        return "intcode-http";
    }

    @Override
    public List<Figure> measure() throws IOException, InterruptedException {
        Path folder = Scratch.folder();
        String interpreter = folder.resolve("intcode").toString();
        Scratch.run(List.of(
                "cc",
                "-O3",
                "-march=native",
                "-fwrapv",
                "-o",
                interpreter,
                Scratch.project()
                        .resolve("tests/benchmarks/src/main/c/intcode.c")
                        .toString()));
        List<String> names =
                Workload.fileIsGiven() ? List.of("sieve", "recursion", "file") : List.of("sieve", "recursion");
        var figures = new ArrayList<Figure>();
        double product = 1;
        try (Stack stack = new Stack(Map.of()).up()) {
            for (String name : names) {
                double ratio = race(Workload.named(name), interpreter, stack.api());
                figures.add(Figure.of("Speed over HTTP against C: " + name, ratio, "x"));
                product *= ratio;
            }
        } finally {
            Scratch.delete(folder);
        }
        figures.add(Figure.atLeast("  their geometric mean", Math.pow(product, 1.0 / names.size()), 3));
        return figures;
    }

    private static double race(Workload workload, String interpreter, Api api)
            throws IOException, InterruptedException {
        Map<String, Object> request = Map.of("program", workload.program().toString(), "input", workload.input());
        double theirs = Double.MAX_VALUE;
        double ours = Double.MAX_VALUE;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            String[] result = runNatively(workload, interpreter);
            theirs = Math.min(theirs, Double.parseDouble(result[0]));
            long start = System.nanoTime();
            JsonNode run = api.post("/v1/intcode/runs", request);
            ours = Math.min(ours, (System.nanoTime() - start) / 1e6);
            if (!run.path("steps").asText().equals(result[1])) {
                throw new IllegalStateException("C took " + result[1] + " steps, and the service " + run.path("steps"));
            }
        }
        return theirs / ours;
    }

    private static String[] runNatively(Workload workload, String interpreter)
            throws IOException, InterruptedException {
        var command = new ProcessBuilder(interpreter).redirectError(ProcessBuilder.Redirect.INHERIT);
        Arrays.stream(workload.input()).forEach(value -> command.command().add(Long.toString(value)));
        Process process = command.start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(workload.program().toString().getBytes(UTF_8));
        }
        String result = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException("the program did not halt in C");
        }
        return result.strip().split(" ");
    }
}
